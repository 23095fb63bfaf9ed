package dev.earshot.script.spi;

/** A place in a file, which is named within the game's folder. Lines and columns count from 1. */
public record Place(String file, int line, int column) {
    /** As reports show it: {@code ship.ts:12}. */
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
