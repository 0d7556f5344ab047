/** Runs the class that is its argument, and prints the calls under way if that does not finish. */
public class KnockonProbe {
    static final int SAMPLES = 12;

    public static void main(String[] arguments) throws Exception {
        java.lang.reflect.Method main =
                Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        Thread sampler = new Thread(KnockonProbe::takeSamples);
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (Object) new String[0]);
    }

    static void takeSamples() {
        try {
            Thread.sleep(Long.parseLong(System.getenv("KNOCKON_SAMPLE_AFTER")));
            for (int count = 0; count < SAMPLES; count++) {
                for (StackTraceElement[] calls : Thread.getAllStackTraces().values()) {
                    StringBuilder lines = new StringBuilder("\nknockon: sample\n");
                    for (StackTraceElement call : calls) lines.append("# at " + call + "\n");
                    System.err.print(lines);
                }
                Thread.sleep(4);
            }
        } catch (InterruptedException stopped) {
            return;
        }
        Runtime.getRuntime().halt(1);
    }
}
