package montjoy.engine.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointTest {
    @ParameterizedTest
    @CsvSource({"0, 15", "37.123, 15", "271.5, 30", "359.999, 90"})
    void aRingIsAStepAlongEachBearingOfAWholeFan(double degrees, int step) {
        Point centre = new Point(7.25, 3.001);
        Bearing first = new Bearing(degrees);

        assertThat(centre.ring(first, step, 1.25))
                .isEqualTo(first.fan(step, 180).stream()
                        .map(way -> centre.step(way, 1.25).rounded())
                        .toList());
    }
}
