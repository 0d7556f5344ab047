import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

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

    /** Processor time in milliseconds, which a busy machine does not hurry as it would a clock. */
    static long work() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long nanoseconds = 0;
        for (long id : threads.getAllThreadIds()) nanoseconds += threads.getThreadCpuTime(id);
        return nanoseconds / 1_000_000;
    }

    static void takeSamples() {
        try {
            long due = work() + Long.parseLong(System.getenv("KNOCKON_SAMPLE_AFTER"));
            while (work() < due) Thread.sleep(10);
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
