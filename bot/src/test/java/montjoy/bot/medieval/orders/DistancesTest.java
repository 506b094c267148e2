package montjoy.bot.medieval.orders;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistancesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 | 4
            2.5 | 2.5
            2,5 | 2.5
            10" | 10
            4in | 4
            1 inch | 1
            7,5 Inches | 7.5
            9999.123456 | 9999.123456
            """)
    void aDistanceReadsTheSameAloneInAHeadingAndInAnOrder(String typed, double value) {
        String text = GeometryParser.fold(typed);
        Inches inches = new Inches(value);
        assertThat(GeometryParser.distance(text)).contains(inches);
        assertThat(GeometryParser.heading(text + " north")).contains(new GeometryParser.Heading(Compass.NORTH, inches));
        assertThat(TypedLine.plain(typed).read(Phrase::takeDistance).sure()).contains(Optional.of(inches));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "inches", "four", "4.", "12345", "1.1234567", "4 cm", "4 5", "4 north"})
    void anythingElseIsNoDistance(String text) {
        assertThat(GeometryParser.distance(text)).isEmpty();
    }

    @Test
    void aHeadingMayLeaveOutTheLeadingZero() {
        assertThat(GeometryParser.heading(".5 n")).contains(new GeometryParser.Heading(Compass.NORTH, new Inches(0.5)));
    }
}
