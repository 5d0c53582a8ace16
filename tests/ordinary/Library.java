import java.io.File;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Scanner;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.logging.FileHandler;
import java.util.stream.IntStream;

public class Library {
    static void show(Object... values) {
        System.out.println(java.util.Arrays.toString(values));
    }

    static void text() throws Exception {
        show(new Scanner(System.in).nextLine().toUpperCase(), Locale.getDefault());
        show(NumberFormat.getCurrencyInstance().format(1234.5));
        show(Instant.EPOCH.atZone(ZoneId.of("Europe/Rome")));
        show(new String(Library.class.getResourceAsStream("/words.txt").readAllBytes(), "UTF-8"));
        show(System.getProperty("user.name").equals("?"), System.getProperty("user.home").equals("?"));
    }

    static void chance() throws Exception {
        show(UUID.randomUUID().version(), new SecureRandom().getAlgorithm());
        show(SecureRandom.getInstanceStrong().generateSeed(4).length);
    }

    static void files() throws Exception {
        Path note = Files.createDirectories(Path.of("tree/deep")).resolve("però.txt");
        Files.writeString(note, "kept");
        Files.setPosixFilePermissions(note, PosixFilePermissions.fromString("rw-r-----"));
        Files.setLastModifiedTime(note, FileTime.fromMillis(5000));
        Path copy = Files.copy(note, Path.of("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        Path moved = Files.move(copy, Path.of("tree/moved"), StandardCopyOption.ATOMIC_MOVE);
        Path link = Files.createSymbolicLink(Path.of("link"), moved);
        show(Files.readString(link), Files.getLastModifiedTime(link), Files.probeContentType(note));
        show(Files.getOwner(note) != null, note.toFile().setExecutable(true));
        File temporary = File.createTempFile("library", null, new File("/tmp"));
        temporary.deleteOnExit();
        try (RandomAccessFile file = new RandomAccessFile(temporary, "rw");
                FileChannel source = FileChannel.open(note)) {
            FileChannel channel = file.getChannel();
            show(channel.lock().isValid(), source.transferTo(0, 4, channel));
            show(channel.map(FileChannel.MapMode.READ_WRITE, 0, 4).force().get());
        }
        Files.delete(Files.createTempDirectory("library"));
        new FileHandler("log").close();
    }

    static void channels() throws Exception {
        Pipe pipe = Pipe.open();
        try (Selector selector = Selector.open()) {
            pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ);
            pipe.sink().write(ByteBuffer.allocate(1));
            show(selector.select());
        }
    }

    static void threads() throws Exception {
        CyclicBarrier everyone = new CyclicBarrier(201);
        for (int count = 0; count < 200; count++) {
            new Thread(() -> {
                try {
                    everyone.await();
                } catch (Exception broken) {
                    show(broken);
                }
            }).start();
        }
        everyone.await();
        show(IntStream.range(0, 1000).parallel().sum(), CompletableFuture.supplyAsync(() -> 7).get());
    }

    public static void main(String[] args) throws Exception {
        text();
        chance();
        files();
        channels();
        threads();
        System.exit(3);
    }
}
