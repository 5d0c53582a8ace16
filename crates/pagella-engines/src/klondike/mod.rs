//! Klondike.
