package knockon;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Records a Java program that KnockonRewrite has compiled. `check::inside` describes what it prints.
 *
 * <p>Usage: java knockon.KnockonRecord MOST_STEPS MAIN_CLASS
 */
public class KnockonRecord {
    /** Stands for a variable that may have no value yet. */
    public static final Object UNSET = new Object();

    private static final int MOST_ITEMS = 128, MOST_OBJECTS = 4000, MOST_CALLS = 100;
    /** A loop of a few lines that has run this many steps is left to run unrecorded, for so many more. */
    private static final int LONG_LOOP = 400, LONGEST_LOOP = 2_000_000;

    private static class Call {
        String name;
        int file, line;
        Object[] variables = {};
    }

    private static final PrintStream recording = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private static final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private static final List<Call> calls = new ArrayList<>();
    private static final Set<Class<?>> classes = new LinkedHashSet<>();
    private static final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private static final Map<Integer, String> known = new HashMap<>();
    private static final List<Object> found = new ArrayList<>();
    private static final Deque<Integer> recent = new ArrayDeque<>();
    private static Set<Integer> loop = new HashSet<>();
    private static int stepsLeft, skipped;
    /** An exception on its way out, and the calls that it left. They are a step if nothing catches it. */
    private static Throwable thrown;
    private static List<Call> throwers;

    public static void main(String[] words) throws Exception {
        stepsLeft = Integer.parseInt(words[0]);
        System.setOut(new PrintStream(output, true));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end("exit")));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            if (throwers != null) record(throwers);
            end("crash");
        });
        Method method = Class.forName(words[1]).getDeclaredMethod("main", String[].class);
        method.setAccessible(true);
        method.invoke(null, (Object) new String[0]);
    }

    public static synchronized void enter(String name) {
        classes.add(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass());
        Call call = new Call();
        call.name = name;
        calls.add(call);
        if (calls.size() > MOST_CALLS) end("limit");
    }

    public static synchronized void threw(Throwable error) {
        if (error != thrown) throwers = new ArrayList<>(calls);
        thrown = error;
    }

    /** The rest of the caller's line is a step of its own. */
    public static synchronized void leave() {
        Call call = calls.remove(calls.size() - 1);
        if (thrown == null && loop.isEmpty() && call.line > 0) record(calls.isEmpty() ? Arrays.asList(call) : calls);
    }

    /** `variables` has each name, and then its value. */
    public static synchronized boolean at(int file, int line, Object... variables) {
        Call call = calls.get(calls.size() - 1);
        call.file = file;
        call.line = line;
        call.variables = variables;
        thrown = null;
        int place = file << 20 | line;
        if (loop.contains(place)) {
            if (++skipped > LONGEST_LOOP) end("limit");
            return true;
        }
        recent.add(place);
        if (recent.size() > LONG_LOOP) recent.remove();
        loop = new HashSet<>(recent);
        if (recent.size() < LONG_LOOP || loop.size() > 4) loop.clear();
        record(calls);
        return true;
    }

    private static void record(List<Call> calls) {
        found.clear();
        Map<Integer, String> objects = new LinkedHashMap<>();
        StringJoiner places = new StringJoiner(",", "[", "]"), globals = new StringJoiner(",", "[", "]");
        for (Class<?> type : new ArrayList<>(classes)) addFields(globals, type, null);
        objects.put(0, withFields("", globals));
        for (Call call : calls) {
            StringJoiner fields = new StringJoiner(",", "[", "]");
            for (int at = 0; at < call.variables.length; at += 2) fields.add(field((String) call.variables[at], call.variables[at + 1]));
            objects.put(number(call), withFields(call.name, fields));
            places.add("[" + number(call) + "," + call.file + "," + call.line + "]");
        }
        for (int at = 0; at < Math.min(found.size(), MOST_OBJECTS); at++) {
            Object thing = found.get(at);
            if (!objects.containsKey(number(thing))) objects.put(number(thing), object(thing));
        }
        StringJoiner changed = new StringJoiner(",", "{", "}");
        objects.forEach((number, json) -> {
            if (!json.equals(known.put(number, json))) changed.add("\"" + number + "\":" + json);
        });
        say("\"calls\":" + places + ",\"objects\":" + changed + ",\"skipped\":" + (skipped > 0));
        skipped = 0;
        if (--stepsLeft <= 0) end("limit");
    }

    private static int number(Object thing) {
        return numbers.computeIfAbsent(thing, it -> numbers.size() + 1);
    }

    private static boolean isUsers(Class<?> type) {
        return type != null && type.getClassLoader() == KnockonRecord.class.getClassLoader() && !type.isArray();
    }

    private static String value(Object thing) {
        if (thing == null || thing instanceof Boolean || thing instanceof Integer || thing instanceof Long || thing instanceof Short) return String.valueOf(thing);
        if (thing instanceof Byte) return "{\"char\":" + ((Byte) thing & 255) + "}";
        if (thing instanceof Character && (Character) thing < 256) return "{\"char\":" + (int) (Character) thing + "}";
        if (thing instanceof String) return quoted((String) thing, MOST_ITEMS);
        boolean isLibrarys = thing instanceof Collection || thing instanceof StringBuilder || thing instanceof StringBuffer;
        if (!isLibrarys && !thing.getClass().isArray() && !isUsers(thing.getClass())) return "{\"raw\":\"?\"}";
        found.add(thing);
        return "{\"to\":" + number(thing) + "}";
    }

    private static String object(Object thing) {
        Class<?> type = thing.getClass();
        StringJoiner parts = new StringJoiner(",", "[", "]");
        if (isUsers(type)) {
            for (Class<?> part = type; isUsers(part); part = part.getSuperclass()) addFields(parts, part, thing);
            return withFields(type.getSimpleName(), parts);
        }
        String start = "{\"type\":" + quoted(type.getSimpleName(), MOST_ITEMS) + ",\"length\":";
        if (thing instanceof char[]) {
            char[] chars = (char[]) thing;
            return start + chars.length + ",\"chars\":" + quoted(new String(chars, 0, Math.min(chars.length, MOST_ITEMS)), MOST_ITEMS) + "}";
        } else if (thing instanceof CharSequence) {
            return start + ((CharSequence) thing).length() + ",\"chars\":" + quoted((CharSequence) thing, MOST_ITEMS) + "}";
        }
        Object array = thing instanceof Collection ? ((Collection<?>) thing).toArray() : thing;
        for (int at = 0; at < Math.min(Array.getLength(array), MOST_ITEMS); at++) parts.add(value(Array.get(array, at)));
        return start + Array.getLength(array) + ",\"items\":" + parts + "}";
    }

    /** The fields of an object, or with none, the static fields of a class. */
    private static void addFields(StringJoiner fields, Class<?> type, Object thing) {
        for (Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != (thing == null)) continue;
            try {
                field.setAccessible(true);
                fields.add(field(field.getName(), field.get(thing)));
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }

    private static String field(String name, Object thing) {
        return "[" + quoted(name, MOST_ITEMS) + "," + value(thing) + "]";
    }

    private static String withFields(String type, StringJoiner fields) {
        return "{\"type\":" + quoted(type, MOST_ITEMS) + ",\"fields\":" + fields + "}";
    }

    private static String quoted(CharSequence text, int most) {
        StringBuilder json = new StringBuilder("\"");
        for (int at = 0; at < Math.min(text.length(), most); at++) {
            char it = Character.isSurrogate(text.charAt(at)) ? '?' : text.charAt(at);
            if (it >= ' ' && it <= '~' && it != '"' && it != '\\') json.append(it);
            else json.append("\\u").append(Integer.toHexString(0x10000 | it), 1, 5);
        }
        return json.append('"').toString();
    }

    private static void say(String fields) {
        recording.println("{" + fields + ",\"printed\":" + quoted(new String(output.toByteArray(), StandardCharsets.UTF_8), 4096) + "}");
        output.reset();
    }

    private static void end(String how) {
        say("\"end\":\"" + how + "\"");
        recording.flush();
        Runtime.getRuntime().halt(0);
    }
}
