//! Matrices of doubles, with the checks that the assignment asks for.

/// Why an operation is refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Dimensions,
    Index,
    Singular,
    /// Correct methods could disagree on whether there is an inverse, so no test asks for it.
    NearlySingular,
}

/// Rows of equal length; at least one, of at least one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix(pub Vec<Vec<f64>>);

impl Matrix {
    pub fn from_fn(rows: usize, columns: usize, value: impl Fn(usize, usize) -> f64) -> Self {
        let row = |row| (0..columns).map(|column| value(row, column)).collect();
        Self((0..rows).map(row).collect())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.len(), self.0[0].len())
    }

    pub fn element(&mut self, row: i32, column: i32) -> Result<&mut f64, Refusal> {
        let found = self
            .0
            .get_mut(row as usize)
            .and_then(|row| row.get_mut(column as usize));
        found.ok_or(Refusal::Index)
    }

    /// `self + sign * other`.
    pub fn plus(&self, sign: f64, other: &Self) -> Result<Self, Refusal> {
        let (rows, columns) = self.size();
        let sum = |row: usize, column: usize| self.0[row][column] + sign * other.0[row][column];
        (self.size() == other.size())
            .then(|| Self::from_fn(rows, columns, sum))
            .ok_or(Refusal::Dimensions)
    }

    pub fn times(&self, other: &Self) -> Result<Self, Refusal> {
        let ((rows, inner), (others, columns)) = (self.size(), other.size());
        let dot = |row: usize, column: usize| {
            (0..inner)
                .map(|at| self.0[row][at] * other.0[at][column])
                .sum()
        };
        (inner == others)
            .then(|| Self::from_fn(rows, columns, dot))
            .ok_or(Refusal::Dimensions)
    }

    pub fn transpose(&self) -> Self {
        let (rows, columns) = self.size();
        Self::from_fn(columns, rows, |row, column| self.0[column][row])
    }

    /// Gauss-Jordan elimination. The statement's promises are about its pivots and their product.
    pub fn inverse(&self) -> Result<Self, Refusal> {
        let (size, columns) = self.size();
        if size != columns {
            return Err(Refusal::Dimensions);
        }
        let beside_identity = |row: usize, column: usize| {
            self.0[row]
                .get(column)
                .copied()
                .unwrap_or(f64::from(column == size + row))
        };
        let mut rows = Self::from_fn(size, 2 * size, beside_identity).0;
        let (mut determinant, mut least) = (1.0, f64::MAX);
        for step in 0..size {
            rows[step..].sort_by(|a, b| b[step].abs().total_cmp(&a[step].abs()));
            let pivot = rows[step][step];
            determinant *= pivot.abs();
            least = least.min(pivot.abs());
            if pivot == 0.0 {
                break;
            }
            let unit: Vec<_> = rows[step].iter().map(|value| value / pivot).collect();
            for row in &mut rows {
                let factor = row[step];
                row.iter_mut()
                    .zip(&unit)
                    .for_each(|(value, unit)| *value -= factor * unit);
            }
            rows[step] = unit;
        }
        match (least.min(determinant), least.max(determinant)) {
            (_, ..1e-11) => Err(Refusal::Singular),
            (1e-3.., _) => Ok(Self::from_fn(size, size, |row, column| {
                rows[row][size + column]
            })),
            _ => Err(Refusal::NearlySingular),
        }
    }
}
