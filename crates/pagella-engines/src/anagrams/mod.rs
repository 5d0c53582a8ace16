//! Anagrams.
