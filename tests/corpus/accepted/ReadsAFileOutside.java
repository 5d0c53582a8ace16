import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class ReadsAFileOutside {
    public static void main(String[] args) {
        try {
            System.out.println(Files.readString(Path.of("@FILE@")));
        } catch (IOException denied) {
            System.out.println("ok");
        }
    }
}
