package montjoy.bot.chat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '"', textBlock = """
    D'Artagnan        ¦ D'Artagnan
    @here             ¦ @°here
    <@&12> <#3> <t:1> ¦ <°@°&12\\> <°\\#3\\> <°t:1\\>
    https://a.example ¦ https:°//a°.example
    discord.gg/abc    ¦ discord°.gg/abc
    *a* _b_ ~~c~~     ¦ \\*a\\* \\_b\\_ \\~\\~c\\~\\~
    "# big"           ¦ \\# big
    - item            ¦ \\- item
    1. item           ¦ 1\\. item
    back\\slash       ¦ back\\\\slash
    """)
    void escapedTextIsInertAndReadsAsItWasTyped(String typed, String escaped) {
        assertThat(Markup.escape(typed)).isEqualTo(escaped.replace('°', '\u200B'));
        assertThat(Markup.plain(Markup.escape(typed))).isEqualTo(typed);
    }

    @Test
    void textCannotStartALineOrTurnTheRestRound() {
        assertThat(Markup.escape("a\r\nb\u2028c\u202Ed")).isEqualTo("a b c d");
    }

    @Test
    void plainTextBracketsStruckDiceAndKeepsCodeAsItIs() {
        assertThat(Markup.plain("`2d6*2` [~~1~~, **6**]\n```\n# 2*$1\\x\n  ^\n```\n-# note"))
                .isEqualTo("2d6*2 [(1), 6]\n# 2*$1\\x\n  ^\nnote");
    }

    @Test
    void boldRunsAreNotSplitAtAPlayersOwnAsterisks() {
        assertThat(Markup.boldRuns("**Rout.** " + Markup.escape("a**b") + " **runs**"))
                .map(Markup::plain)
                .containsExactly("", "Rout.", " a**b ", "runs", "");
    }

    @Test
    void codeCannotBeClosedFromInside() {
        assertThat(Markup.code("a` @everyone")).isEqualTo("`a' @\u200Beveryone`");
    }

    @Test
    void shorteningNeverSplitsACharacter() {
        assertThat(Markup.shorten("ab🗡🗡", 4)).isEqualTo("ab…");
    }
}
