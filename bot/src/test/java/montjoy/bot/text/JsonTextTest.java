package montjoy.bot.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTextTest {
    record Camp(List<Tent> tents, @Nullable Goal goal) {}

    record Tent(int beds, Point at) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    sealed interface Goal {}

    @JsonTypeName("hold")
    record Hold(int turns) implements Goal {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            // nothing                                           | it is empty
            {"tents": []} {}                                     | there is more after the last bracket
            []                                                   | the file takes keys and values in braces
            {"tents": 2}                                         | "tents" takes a list in square brackets
            {"tents": [{"beds": [], "at": [1, 2]}]}              | "beds" takes a whole number
            {"tents": [{"beds": 1, "at": [1, 2]}, {"beds": 1}]}  | the key "at" is missing
            {"tents": [{"beds": 1, "at": [1]}]}                  | expected [x, y]
            {"tents": [], "goal": {"turns": 1}}                  | the key "type" is missing
            {"tents": [], "goal": {"type": "hold"}}              | the key "turns" is missing
            {"tents": [], "goal": {"turns": {}, "type": "hold"}} | "turns" takes a whole number
            {"tents": [], "goal": {"type": "flee"}}              | "flee" is not one of [hold]
            {"tents": [}                                         | the bracket near "{"tents": [}" does not match the one that is open, or a value is missing before it
            {"tents": NaN}                                       | I cannot read on near "{"tents": NaN"; text and keys go in double quotes, with a colon after each key and a comma after each value
            """)
    void aMistakeIsToldByItsCause(String json, String cause) {
        assertThat(catchThrowableOfType(FileError.class, () -> new JsonText(json).read(Camp.class))
                        .text())
                .isEqualTo("line 1: " + cause);
    }
}
