package dev.earshot.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.game.spi.ManagedGame;
import dev.earshot.recording.format.GameLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The files that {@code --record game.rec} stands for: it, {@code game.2.rec}, {@code game-lobby.rec} and so on. */
final class FileNames {
    private static final int MAX_ROOM_LENGTH = 64;

    private final Path first;
    private final String stem;
    private final String extension;
    private final Pattern any;

    FileNames(Path first) {
        this.first = first;
        String name = first.getFileName().toString();
        int dot = name.lastIndexOf('.');
        stem = dot > 0 ? name.substring(0, dot) : name;
        extension = name.substring(stem.length());
        any = Pattern.compile(Pattern.quote(stem) + "(-[\\w%-]+)?(\\.\\d+)?" + Pattern.quote(extension));
    }

    /** Numbers count from 1. */
    Path of(String room, int number) {
        String ofRoom = room.equals(ManagedGame.DEFAULT_ROOM) ? "" : "-" + safe(room);
        return first.resolveSibling(stem + ofRoom + (number == 1 ? "" : "." + number) + extension);
    }

    boolean includes(Path file) {
        try {
            return any.matcher(String.valueOf(file.getFileName())).matches()
                    && Files.isSameFile(GameLocation.folderOf(file), GameLocation.folderOf(first));
        } catch (IOException noSuchFolder) {
            return false;
        }
    }

    /** Escapes a room's name, which players choose. Rooms whose escaped names are equal share a series of numbers. */
    private static String safe(String room) {
        var safe = new StringBuilder();
        for (byte each : room.getBytes(UTF_8)) {
            if (safe.length() >= MAX_ROOM_LENGTH) {
                break;
            }
            boolean plain = each > 0 && (Character.isLetterOrDigit(each) || each == '-' || each == '_');
            safe.append(plain ? Character.toString(each) : "%" + HexFormat.of().toHexDigits(each));
        }
        return safe.toString();
    }
}
