package montjoy.bot.board;

/** An order that the page can send back as it is. Its {@code code} is one or more of a codec's, a line to each. */
public record Action(String label, String detail, String code) {}
