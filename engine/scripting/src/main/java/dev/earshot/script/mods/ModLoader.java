package dev.earshot.script.mods;

import dev.earshot.common.Limits;
import dev.earshot.entity.TemplateException;
import dev.earshot.entity.TemplateFault;
import dev.earshot.entity.internal.template.DefaultTemplateLibrary;
import dev.earshot.entity.spi.TemplateLayer;
import dev.earshot.game.LoadException;
import dev.earshot.game.mods.InstalledMod;
import dev.earshot.game.mods.ModSet;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.GameTemplates;
import dev.earshot.script.Realm;
import dev.earshot.script.modules.ModuleLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Loads a game's scripts and templates, and those of its mods. When a mod fails, the caller begins again with a new
 * realm, since nothing less undoes all that the mod's code may have changed.
 */
public final class ModLoader {
    private final GameFiles files;
    private final ModSet mods;

    /** The main scripts whose output has been shown, in an earlier realm. */
    private final Set<String> alreadyRun = new HashSet<>();

    public ModLoader(GameFiles files) {
        this.files = files;
        mods = files.mods();
    }

    /** Returns false if it has left a mod out. Throws {@link LoadException} for a fault of the game's own. */
    public boolean loadScripts(Realm realm) {
        run(realm, files.main());
        for (InstalledMod mod : mods.running()) {
            try {
                files.mainOf(mod).ifPresent(main -> run(realm, main));
            } catch (LoadException failed) {
                return leaveOut(mod, "its scripts do not load", failed);
            }
        }
        return true;
    }

    private void run(Realm realm, String main) {
        realm.muted = !alreadyRun.add(main);
        try {
            new ModuleLoader(realm).load(main);
        } finally {
            realm.muted = false;
        }
    }

    /** As {@link #loadScripts}. */
    public boolean loadTemplates(DefaultTemplateLibrary library, Limits limits) {
        List<InstalledMod> running = mods.running();
        List<TemplateLayer> layers =
                new ArrayList<>(List.of(new TemplateLayer(null, GameTemplates.read(files, "", limits))));
        for (InstalledMod mod : running) {
            try {
                layers.add(new TemplateLayer(
                        mod.id(), GameTemplates.read(files, mod.place().prefix(), limits)));
            } catch (LoadException unreadable) {
                return leaveOut(mod, "its templates do not load", unreadable);
            }
        }
        if (!running.isEmpty()) {
            library.unloadForReload(); // so that a host's templates can be patched too
        }
        try {
            library.reload(layers);
            return true;
        } catch (TemplateException ofAll) {
            return blame(library, layers, running, ofAll);
        }
    }

    /** A patch can break a template that is another's, so the layer at fault is found by bisection. */
    private boolean blame(
            DefaultTemplateLibrary library,
            List<TemplateLayer> layers,
            List<InstalledMod> running,
            TemplateException ofAll) {
        TemplateException faults = ofAll;
        int loading = 0;
        for (int failing = layers.size(); failing - loading > 1; ) {
            int middle = (loading + failing) / 2;
            Optional<TemplateException> found = library.faultsOf(layers.subList(0, middle));
            if (found.isPresent()) {
                faults = found.get();
                failing = middle;
            } else {
                loading = middle;
            }
        }
        if (loading > 0) {
            InstalledMod mod = running.get(loading - 1);
            // With all layers in view, a fault can name the later mod that has what is missing.
            List<TemplateFault> own = ofAll.faults().stream()
                    .filter(fault -> mod.equals(mods.holding(fault.origin().file())))
                    .toList();
            return leaveOut(mod, "its templates do not load", own.isEmpty() ? faults : new TemplateException(own));
        }
        var refused = new LoadException(String.valueOf(faults.getMessage()));
        refused.initCause(faults);
        throw refused;
    }

    private boolean leaveOut(InstalledMod mod, String because, RuntimeException fault) {
        mods.leaveOut(mod, because, String.valueOf(fault.getMessage()));
        return false;
    }
}
