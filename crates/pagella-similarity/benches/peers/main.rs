//! Accuracy and speed beside Dolos. `docs/similarity.md` has the commands.

mod accuracy;
#[path = "../../tests/similarity/disguise.rs"]
mod disguise;
mod labelled;
mod speed;
mod tools;

use std::path::PathBuf;

const USAGE: &str = "Give one of these, where DOLOS is the folder of @dodona/dolos-lib:
  ir-plag IR-PLAG [DOLOS]   the folder that holds case-01 to case-07
  labelled SET [DOLOS]      a folder for each task, and pairs.csv with the columns a,b,copied
  disguises TASKS           a folder for each task, of independent MIPS solutions
  speed PAGELLA JAVA DOLOS  a release binary, and a folder of 1,000 Java files at any depth";

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    let what = arguments.next().unwrap_or_default();
    let paths: Vec<_> = arguments.map(PathBuf::from).collect();
    match (what.as_str(), &paths[..]) {
        ("ir-plag", [set, dolos @ ..]) => accuracy::compare(&labelled::ir_plag(set), dolos.first()),
        ("labelled", [set, dolos @ ..]) => accuracy::compare(&labelled::listed(set), dolos.first()),
        ("disguises", [tasks]) => accuracy::disguises(tasks),
        ("speed", [pagella, java, dolos]) => speed::compare(pagella, java, dolos),
        _ => eprintln!("{USAGE}"),
    }
}
