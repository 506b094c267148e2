package montjoy.engine.swordplay.scenario;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import montjoy.engine.swordplay.tables.SwordTables;
import montjoy.engine.text.Names;

/** A swordsman's skill as a scenario gives it: a number, or the name of a level. */
public record Skill(@JsonValue Object given) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Skill {
        if (!(given instanceof Integer || (given instanceof String name && !name.isBlank()))) {
            throw new IllegalArgumentException("\"skill\" takes a whole number, or a level's name such as \"good\"");
        }
    }

    Optional<Integer> in(SwordTables tables) {
        return tables.skills().stream()
                .filter(level -> Names.fold(level.name()).equals(Names.fold(given.toString()))
                        || String.valueOf(level.value()).equals(given.toString().strip()))
                .map(SwordTables.Skill::value)
                .findFirst();
    }
}
