//! What is special to the assignment `matrix`.

use std::collections::BTreeSet;

use crate::folder::Folder;

const CLASS: &str = include_str!("../../assignments/matrix/solutions/accepted/matrix.h");

#[test]
fn an_operator_that_is_missing_or_only_declared_fails_only_its_own_tests() {
    let class = CLASS
        .replace("matrix& operator+=", "matrix& addTo")
        .replace(
            "matrix transpose() const {",
            "matrix transpose() const;\nmatrix unfinished() const {",
        );
    let trial = "#include \"matrix.h\"\nint main() { return matrix(1, 1).rows(); }";
    let folder = Folder::with(&[("work/matrix.h", &class), ("work/main.cpp", trial)]);
    let report = folder.grade("matrix", "work");

    let failed = report
        .tests
        .iter()
        .filter(|test| !test.outcome.passed_in_full());
    let groups: BTreeSet<_> = failed
        .clone()
        .filter_map(|test| test.group.as_deref())
        .collect();
    assert_eq!(groups, ["add-to", "transpose"].into());
    assert_eq!(report.grade, 26.into());
    let mut outputs = failed.filter_map(|test| test.outcome.details.output.as_deref());
    assert!(outputs.any(|output| output.contains("MISSING operator+=")));
    assert!(
        report.builds[0]
            .messages
            .contains("undefined reference to `matrix::transpose")
    );
}
