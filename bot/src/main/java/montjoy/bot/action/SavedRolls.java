package montjoy.bot.action;

import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Signs;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Profile;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.NotationError;
import montjoy.engine.text.Names;

/** The rolls that people keep by name. A name begins with a word that is not dice, so it can never hide a roll. */
public record SavedRolls(GameService games) {
    public static final int LONGEST_NAME = 32;
    private static final int MOST = 25;

    /** Gives the name as it was kept. */
    public String save(PlayerId player, String typedName, String dice) {
        String name = Markup.oneLine(typedName);
        if (!isName(name) || name.contains(Signs.ASIDE.strip())) {
            throw new BadInput("A roll's name begins with a word that is not dice, such as `bolters` or `rout test`.");
        }
        games.store().profiles().change(player, profile -> {
            Profile next = profile.with(new Profile.NamedRoll(name, dice));
            if (next.rolls().size() > MOST) {
                throw new BadInput("You can keep " + MOST + " rolls. `/me rolls` removes one.");
            }
            return next;
        });
        return name;
    }

    /** By its name, or by its label in autocomplete. */
    public Optional<Profile.NamedRoll> find(PlayerId player, String typed) {
        String name = Names.fold(typed.split(Signs.ASIDE, 2)[0]);
        return !isName(name)
                ? Optional.empty()
                : of(player).stream()
                        .filter(it -> Names.fold(it.name()).equals(name))
                        .findFirst();
    }

    /** On a phone a suggestion has to be picked, so what was typed is one too. */
    public List<Choice> suggest(PlayerId player, String typed) {
        List<Choice> saved = !typed.isBlank() && !isName(typed)
                ? List.of()
                : Choice.matching(
                        typed,
                        of(player).stream().map(it -> new Choice(it.name() + Signs.ASIDE + it.dice(), it.name(), "")));
        return saved.isEmpty() && !typed.isBlank() && typed.length() <= Choice.LONGEST
                ? List.of(Choice.of(typed))
                : saved;
    }

    public List<Profile.NamedRoll> of(PlayerId player) {
        return games.store().profiles().profileOrEmpty(player).rolls();
    }

    private static boolean isName(String text) {
        return !text.isEmpty()
                && Character.isLetter(text.codePointAt(0))
                && Formula.read(text)
                        .refusal()
                        .filter(why -> ((NotationError) why).fault() == NotationError.Fault.NO_DICE)
                        .isPresent();
    }
}
