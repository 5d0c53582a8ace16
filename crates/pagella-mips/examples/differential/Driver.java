import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import mars.Globals;
import mars.MIPSprogram;
import mars.ProcessingException;
import mars.ProgramStatement;
import mars.Settings;
import mars.mips.hardware.AddressErrorException;
import mars.mips.hardware.Coprocessor0;
import mars.mips.hardware.Coprocessor1;
import mars.mips.hardware.Memory;
import mars.mips.hardware.MemoryAccessNotice;
import mars.mips.hardware.RegisterFile;
import mars.mips.instructions.Instruction;
import mars.mips.instructions.syscalls.AbstractSyscall;
import mars.mips.instructions.syscalls.RandomStreams;
import mars.mips.instructions.syscalls.Syscall;
import mars.simulator.DelayedBranch;
import mars.util.SystemIO;

/**
 * Runs many programs in one MARS. It first prints MARS's instruction forms, then answers each
 * request with one line. Fields are separated by tabs.
 *
 * <p>Request: step limit, delayed branching, input in hexadecimal, files. Answer: ending, exit
 * code, count, output in hexadecimal, machine words, the forms that the program uses.
 */
@SuppressWarnings("deprecation") // MARS reports fetches through java.util.Observer.
public final class Driver {
    private static final HexFormat HEX = HexFormat.of();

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

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        PrintStream answers = System.out;
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Globals.initialize(false);
        confineSyscalls();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash = endingOf(error));
        System.setErr(new PrintStream(PrintStream.nullOutputStream()));
        answers.println(examples(Globals.instructionSet.getInstructionList()));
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

    private static String run(List<String> request) throws ReflectiveOperationException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(HEX.parseHex(request.get(2)))));
        reset(Boolean.parseBoolean(request.get(1)));
        MIPSprogram program = new MIPSprogram();
        ArrayList<String> files = new ArrayList<>(request.subList(3, request.size()));
        try {
            program.assemble(program.prepareFilesForAssembly(files, files.get(0), null), true);
        } catch (ProcessingException error) {
            return "assembly_error\t0\t0\t\t\t";
        } catch (RuntimeException | StackOverflowError error) {
            return "assembler_crash\t0\t0\t\t\t";
        }
        String ending = simulate(program, Integer.parseInt(request.get(0)));
        List<?> machine = program.getMachineList();
        List<?> parsed = program.getParsedList();
        return String.join(
                "\t",
                crash == null ? ending : crash,
                Integer.toString(Globals.exitCode),
                Long.toString(count),
                HEX.formatHex(output.toByteArray()),
                machine.stream()
                        .map(word -> HEX.toHexDigits(((ProgramStatement) word).getBinaryStatement()))
                        .collect(Collectors.joining(" ")),
                examples(parsed.stream().map(line -> ((ProgramStatement) line).getInstruction()).toList()));
    }

    private static String simulate(MIPSprogram program, int maxSteps) {
        RegisterFile.initializeProgramCounter(true);
        try {
            Globals.memory.addObserver(
                    (memory, notice) -> fetched(((MemoryAccessNotice) notice).getAddress()),
                    Memory.textBaseAddress,
                    Memory.textLimitAddress);
            return program.simulate(maxSteps) ? "exit" : "step_limit";
        } catch (ProcessingException error) {
            return "runtime_error";
        } catch (AddressErrorException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The rule of MARS's `ic` option, which its command line keeps to itself. */
    private static void fetched(int address) {
        if (address != lastFetch) {
            lastFetch = address;
            count++;
        }
    }

    private static String examples(List<?> instructions) {
        return instructions.stream()
                .map(instruction -> ((Instruction) instruction).getExampleFormat().strip())
                .distinct()
                .collect(Collectors.joining(";"));
    }

    private static void reset(boolean delayedBranching) throws ReflectiveOperationException {
        Globals.getSettings()
                .setBooleanSettingNonPersistent(Settings.DELAYED_BRANCHING_ENABLED, delayedBranching);
        Globals.memory.deleteObservers();
        Globals.exitCode = 0;
        RegisterFile.resetRegisters();
        Coprocessor0.resetRegisters();
        Coprocessor1.resetRegisters();
        field(DelayedBranch.class, "state").setInt(null, 0);
        field(SystemIO.class, "inputReader").set(null, null);
        generators().clear();
        crash = null;
        count = 0;
        lastFetch = 0;
    }

    /** Keeps strangers' programs off the screen and inside the working folder, and repeatable. */
    @SuppressWarnings("unchecked")
    private static void confineSyscalls() throws ReflectiveOperationException {
        Object loader = field(Globals.instructionSet.getClass(), "syscallLoader").get(Globals.instructionSet);
        List<Syscall> syscalls = (List<Syscall>) field(loader.getClass(), "syscallList").get(loader);
        Map<Integer, Random> generators = generators();
        syscalls.replaceAll(
                real ->
                        new AbstractSyscall(real.getNumber(), real.getName()) {
                            @Override
                            public void simulate(ProgramStatement statement) throws ProcessingException {
                                int first = RegisterFile.getValue(4);
                                switch (getNumber()) {
                                    case 13 -> refusePaths(first);
                                    case 30 -> throw new Halt("not_comparable");
                                    case 32 -> RegisterFile.updateRegister(4, Math.min(first, 0));
                                    case 41, 42, 43, 44 -> generators.computeIfAbsent(first, Random::new);
                                    case 31, 33, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59 ->
                                            throw new Halt("needs_window");
                                    default -> {}
                                }
                                real.simulate(statement);
                                if (getNumber() == 32) {
                                    RegisterFile.updateRegister(4, first);
                                }
                            }
                        });
    }

    private static void refusePaths(int name) {
        try {
            for (int at = name; Globals.memory.getByte(at) != 0; at++) {
                if ("/\\:".indexOf(Globals.memory.getByte(at)) >= 0) {
                    throw new Halt("not_comparable");
                }
            }
        } catch (AddressErrorException error) {
            // The syscall meets the same bad address, and reports it.
        }
    }

    @SuppressWarnings("unchecked")
    private static Map<Integer, Random> generators() throws ReflectiveOperationException {
        return (Map<Integer, Random>) field(RandomStreams.class, "randomStreams").get(null);
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
