use crate::{function, score, works};

/// The copy scores nearly 1, and the same task done another way scores little.
fn check(name: &str, original: &str, copy: &str, other: &str) {
    let class = works(name, "", &[original, copy, other]);
    let (copied, independent) = (score(&class, 0, 1), score(&class, 0, 2));
    assert!(
        copied > 0.95 && independent < 0.25,
        "{copied} {independent}"
    );
}

#[test]
fn java_is_compared_through_names_comments_braces_and_order() {
    check(
        "Main.java",
        "import java.util.*; public class Main {
           static int gcd(int a, int b) { while (b != 0) { int r = a % b; a = b; b = r; } return a; }
           public static void main(String[] args) { Scanner in = new Scanner(System.in);
             int n = in.nextInt(), g = 0;
             for (int i = 0; i < n; i++) g = gcd(g, in.nextInt());
             System.out.println(g); } }",
        "import java.util.Scanner; /* mine */ final class Mcd {
           public static void main(String[] argv) { Scanner tastiera = new Scanner(System.in);
             long quanti = tastiera.nextInt(), m = 0; // leggo
             for (int k = 0; k < quanti; k++) { m = mcd(m, tastiera.nextInt()); }
             System.out.println(m); }
           private static long mcd(long x, long y) { while (y != 0) { long t = x % y; x = y; y = t; } return x; } }",
        "class Main { public static void main(String[] args) {
           var all = new java.util.Scanner(System.in).tokens().skip(1).map(java.math.BigInteger::new);
           System.out.println(all.reduce(java.math.BigInteger::gcd).get()); } }",
    );
}

#[test]
fn python_is_compared_through_names_docstrings_quotes_and_order() {
    check(
        "a.py",
        "class Tally:\n def __init__(self):\n  self.seen = {}\n def add(self, word):\n  self.seen[word] = self.seen.get(word, 0) + 1\n\
         def show(t):\n for w in sorted(t.seen):\n  print(w, t.seen[w], sep=': ')\n\
         t = Tally()\nfor w in input().split():\n t.add(w)\nshow(t)\n",
        "import sys\ndef stampa(c):\n    \"\"\"Stampa.\"\"\"\n    for p in sorted(c.viste):\n        print(p, c.viste[p], sep=\": \")\n\
         class Conto:\n    def metti(self, p):  # una\n        self.viste[p] = self.viste.get(p, 0) + 1\n    def __init__(self):\n        self.viste = {}\n\
         c = Conto()\nfor p in input().split():\n    c.metti(p)\nstampa(c)\n",
        "from collections import Counter\ncounts = Counter(input().split())\nprint('\\n'.join(f'{k}: {v}' for k, v in sorted(counts.items())))\n",
    );
}

#[test]
fn cpp_is_compared_through_names_namespaces_and_types() {
    check(
        "a.cpp",
        "#include <vector>\nusing namespace std;\nstruct Item { int weight, value; };
         int main() { int n, room; cin >> n >> room; vector<int> best(room + 1);
           while (n--) { Item it; cin >> it.weight >> it.value;
             for (int w = room; w >= it.weight; w--) best[w] = max(best[w], best[w - it.weight] + it.value); }
           cout << best.back(); }",
        "#include <bits/stdc++.h>\nstruct Cosa { long long peso, valore; };
         int main() { long long q, zaino; std::cin >> q >> zaino; std::vector<long long> dp(zaino + 1);
           while (q--) { Cosa c; std::cin >> c.peso >> c.valore; // leggi
             for (long p = zaino; p >= c.peso; p--) { dp[p] = std::max(dp[p], dp[p - c.peso] + c.valore); } }
           std::cout << dp.back(); }",
        "int W[99], V[99]; int go(int i, int left) { if (!i) return 0; int skip = go(i - 1, left);
           return W[i] > left ? skip : std::max(skip, V[i] + go(i - 1, left - W[i])); }
         int main() { int n, c; scanf(\"%d %d\", &n, &c);
           for (int i = 1; i <= n; ++i) scanf(\"%d %d\", W + i, V + i); printf(\"%d\", go(n, c)); }",
    );
}

#[test]
fn a_file_that_does_not_parse_is_still_compared() {
    let original = function(1, 30);
    let broken = original.replacen(';', " @@ (", 2).replace('}', "");
    let class = works("a.c", "", &[original, broken, function(2, 30)]);
    assert!(score(&class, 0, 1) > 0.7 && score(&class, 0, 2) < 0.25);
}

#[test]
fn a_copy_that_is_padded_to_twice_its_size_still_stands_out() {
    let padded = function(1, 30) + &function(10, 30);
    let class = works("a.c", "", &[function(1, 30), padded, function(2, 30)]);
    assert!(score(&class, 0, 1) > 0.6 && score(&class, 0, 2) < 0.25);
}

#[test]
fn a_tree_deeper_than_the_stack_is_read() {
    let deep = format!("int x = {}1{};", "-(".repeat(40_000), ")".repeat(40_000));
    assert_eq!(score(&works("a.c", "", &[&deep, &deep]), 0, 1), 1.0);
}
