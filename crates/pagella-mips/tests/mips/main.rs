//! The assembler and simulator, through their public interface.

mod recorded;
