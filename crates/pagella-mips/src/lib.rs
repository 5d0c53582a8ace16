//! An assembler and simulator of the MARS 4.5 dialect of MIPS.
