mod command;

/// A Python program of `lines` statements, unlike that of any other `student`.
fn program(student: u64, lines: usize) -> String {
    let mut random = pagella_engines::seeded::Seeded::from_seed(student);
    let mut line = || {
        let [p, q, r] = [(); 3].map(|()| ["+", "-", "*", "//", "%", "&", "^"][random.below(7)]);
        let [x, y] = [(); 2].map(|()| ["a", "b[a]", "len(b)", "-c"][random.below(4)]);
        format!("c = {x} {p} {} {q} {y} {r} a\n", random.below(1000))
    };
    (0..lines).map(|_| line()).collect()
}
