import java.beans.Expression;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Runs many programs in one MARS. It first prints MARS's instruction forms, then answers each
 * request with one line. Fields are separated by tabs.
 *
 * <p>Request: step limit, delayed branching, input in hexadecimal, files. Answer: ending, exit
 * code, count, output in hexadecimal, machine words, the forms that the program uses.
 *
 * <p>MARS is reached by reflection, so that this file compiles, and is linted, without its jar.
 */
@SuppressWarnings("deprecation") // MARS reports fetches through java.util.Observer.
public final class Driver {
    private static final HexFormat HEX = HexFormat.of();
    private static final Class<?> GLOBALS = mars("Globals");
    private static final Class<?> MEMORY = mars("mips.hardware.Memory");
    private static final Class<?> REGISTERS = mars("mips.hardware.RegisterFile");
    private static final int A0 = 4;

    /** Set when the simulator's thread dies of anything but a MIPS exception. */
    private static volatile String crash;

    private static long count;
    private static int lastFetch;

    /** Ends a run that cannot or must not go on here. */
    private static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1;

        Halt(String ending) {
            super(ending);
        }
    }

    private Driver() {}

    public static void main(String[] arguments) throws Exception {
        PrintStream answers = System.out;
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        call(GLOBALS, "initialize", false);
        confineSyscalls();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash = endingOf(error));
        System.setErr(new PrintStream(PrintStream.nullOutputStream()));
        answers.println(examples((List<?>) call(get(GLOBALS, "instructionSet"), "getInstructionList")));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            answers.println(run(List.of(line.split("\t"))));
        }
    }

    private static String endingOf(Throwable error) {
        if (error instanceof Halt) {
            return error.getMessage();
        }
        String method = error.getStackTrace()[0].getMethodName();
        return method.matches("read(Integer|Float|Double|String|Char)") ? "end_of_input" : "crash";
    }

    private static String run(List<String> request) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(HEX.parseHex(request.get(2)))));
        reset(Boolean.parseBoolean(request.get(1)));
        Object program = call(mars("MIPSprogram"), "new");
        List<String> files = new ArrayList<>(request.subList(3, request.size()));
        try {
            call(program, "assemble", call(program, "prepareFilesForAssembly", files, files.get(0), null), true);
        } catch (Exception error) {
            return (isReported(error) ? "assembly_error" : "assembler_crash") + "\t0\t0\t\t\t";
        }
        String ending = simulate(program, Integer.parseInt(request.get(0)));
        List<String> words = new ArrayList<>();
        for (Object word : each((List<?>) call(program, "getMachineList"), "getBinaryStatement")) {
            words.add(HEX.toHexDigits((int) word));
        }
        return String.join(
                "\t",
                crash == null ? ending : crash,
                get(GLOBALS, "exitCode").toString(),
                Long.toString(count),
                HEX.formatHex(output.toByteArray()),
                String.join(" ", words),
                examples(each((List<?>) call(program, "getParsedList"), "getInstruction")));
    }

    private static String simulate(Object program, int maxSteps) throws Exception {
        call(REGISTERS, "initializeProgramCounter", true);
        Method address = mars("mips.hardware.MemoryAccessNotice").getMethod("getAddress");
        java.util.Observer counter =
                (memory, notice) -> {
                    try {
                        fetched((int) address.invoke(notice));
                    } catch (ReflectiveOperationException error) {
                        throw new IllegalStateException(error);
                    }
                };
        Object first = get(MEMORY, "textBaseAddress");
        call(get(GLOBALS, "memory"), "addObserver", counter, first, get(MEMORY, "textLimitAddress"));
        try {
            return (boolean) call(program, "simulate", maxSteps) ? "exit" : "step_limit";
        } catch (Exception error) {
            if (isReported(error)) {
                return "runtime_error";
            }
            throw error;
        }
    }

    /** Whether MARS blames the program, and did not itself fail. */
    private static boolean isReported(Exception error) {
        return mars("ProcessingException").isInstance(error);
    }

    /** The rule of MARS's `ic` option, which its command line keeps to itself. */
    private static void fetched(int address) {
        if (address != lastFetch) {
            lastFetch = address;
            count++;
        }
    }

    private static String examples(List<?> instructions) throws Exception {
        Set<String> distinct = new LinkedHashSet<>();
        for (Object example : each(instructions, "getExampleFormat")) {
            distinct.add(example.toString().strip());
        }
        return String.join(";", distinct);
    }

    private static void reset(boolean delayedBranching) throws Exception {
        Object setting = get(mars("Settings"), "DELAYED_BRANCHING_ENABLED");
        call(call(GLOBALS, "getSettings"), "setBooleanSettingNonPersistent", setting, delayedBranching);
        call(get(GLOBALS, "memory"), "deleteObservers");
        field(GLOBALS, "exitCode").set(null, 0);
        call(REGISTERS, "resetRegisters");
        call(mars("mips.hardware.Coprocessor0"), "resetRegisters");
        call(mars("mips.hardware.Coprocessor1"), "resetRegisters");
        field(mars("simulator.DelayedBranch"), "state").set(null, 0);
        field(mars("util.SystemIO"), "inputReader").set(null, null);
        generators().clear();
        crash = null;
        count = 0;
        lastFetch = 0;
    }

    /** Keeps strangers' programs off the screen and inside the working folder, and repeatable. */
    @SuppressWarnings("unchecked")
    private static void confineSyscalls() throws Exception {
        Object loader = get(get(GLOBALS, "instructionSet"), "syscallLoader");
        List<Object> syscalls = (List<Object>) get(loader, "syscallList");
        Class<?>[] kind = {mars("mips.instructions.syscalls.Syscall")};
        for (int index = 0; index < syscalls.size(); index++) {
            Object real = syscalls.get(index);
            int number = (int) call(real, "getNumber");
            InvocationHandler confined =
                    (proxy, method, arguments) ->
                            method.getName().equals("simulate")
                                    ? confine(real, number, arguments[0])
                                    : method.invoke(real, arguments);
            syscalls.set(index, Proxy.newProxyInstance(kind[0].getClassLoader(), kind, confined));
        }
    }

    private static Object confine(Object syscall, int number, Object statement) throws Exception {
        int first = (int) call(REGISTERS, "getValue", A0);
        switch (number) {
            case 13 -> refusePaths(first);
            case 30 -> throw new Halt("not_comparable");
            case 31, 33, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59 -> throw new Halt("needs_window");
            case 41, 42, 43, 44 -> generators().computeIfAbsent(first, Random::new);
            default -> {}
        }
        boolean sleeps = number == 32 && first >= 0;
        return sleeps ? null : call(syscall, "simulate", statement);
    }

    private static void refusePaths(int name) throws Exception {
        for (int at = name; ; at++) {
            int character;
            try {
                character = (int) call(get(GLOBALS, "memory"), "getByte", at);
            } catch (Exception error) {
                if (mars("mips.hardware.AddressErrorException").isInstance(error)) {
                    // The syscall meets the same bad address, and reports it.
                    return;
                }
                throw error;
            }
            if (character == 0) {
                return;
            }
            if ("/\\:".indexOf(character) >= 0) {
                throw new Halt("not_comparable");
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<Integer, Random> generators() throws ReflectiveOperationException {
        return (Map<Integer, Random>) get(mars("mips.instructions.syscalls.RandomStreams"), "randomStreams");
    }

    private static Class<?> mars(String name) {
        try {
            return Class.forName("mars." + name, false, Driver.class.getClassLoader());
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException("the jar is not MARS 4.5", error);
        }
    }

    /** Calls a method of an object, or a static one of a class. */
    private static Object call(Object target, String method, Object... arguments) throws Exception {
        return new Expression(target, method, arguments).getValue();
    }

    private static List<Object> each(List<?> targets, String method) throws Exception {
        List<Object> results = new ArrayList<>();
        for (Object target : targets) {
            results.add(call(target, method));
        }
        return results;
    }

    /** Reads a field of an object, or a static one of a class. */
    private static Object get(Object target, String name) throws ReflectiveOperationException {
        return field(target instanceof Class<?> owner ? owner : target.getClass(), name).get(target);
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
