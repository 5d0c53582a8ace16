public class EatsMemory {
    public static void main(String[] args) {
        System.out.println(new byte[300][1 << 20].length);
    }
}
