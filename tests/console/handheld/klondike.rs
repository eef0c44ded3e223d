//! Klondike on the handheld screen, by finger and in words.
