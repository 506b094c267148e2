package montjoy.bot.discord;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.draw.DiePicture;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.emoji.ApplicationEmoji;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The pictures of dice, as the application's own emojis. Until all twelve are there, dice are digits. */
final class DiceEmojis extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(DiceEmojis.class);

    private final Map<String, String> mentions = new ConcurrentHashMap<>();
    private final AtomicBoolean asked = new AtomicBoolean();
    private volatile boolean complete;

    /** Uploads those that the application lacks, which after the first start is none. */
    @Override
    public void onReady(ReadyEvent event) {
        JDA jda = event.getJDA();
        if (asked.compareAndSet(false, true)) {
            jda.retrieveApplicationEmojis()
                    .queue(
                            known -> {
                                known.forEach(this::keep);
                                upload(jda);
                            },
                            DiceEmojis::giveUp);
        }
    }

    /** The text with pictures for its dice, if they are to be had and it is then no longer than that. */
    String shown(String marked, int longest) {
        String pictured = complete ? DiceMarks.pictured(marked, face -> mentions.getOrDefault(name(face), "")) : marked;
        return DiceMarks.plain(pictured.length() <= longest ? pictured : marked);
    }

    private void upload(JDA jda) {
        Optional<DiceMarks.Face> next = missing();
        complete = next.isEmpty();
        next.ifPresent(face -> jda.createApplicationEmoji(
                        name(face), Icon.from(DiePicture.png(face.pips(), face.hit()), Icon.IconType.PNG))
                .queue(
                        made -> {
                            mentions.put(name(face), made.getAsMention());
                            upload(jda);
                        },
                        DiceEmojis::giveUp));
    }

    private Optional<DiceMarks.Face> missing() {
        return DiceMarks.Face.ALL.stream()
                .filter(it -> !mentions.containsKey(name(it)))
                .findFirst();
    }

    private void keep(ApplicationEmoji emoji) {
        mentions.put(emoji.getName(), emoji.getAsMention());
    }

    private static String name(DiceMarks.Face face) {
        return (face.hit() ? "hit" : "die") + face.pips();
    }

    private static void giveUp(Throwable failure) {
        LOG.info("Dice will be digits, as their emojis are not to be had: {}", FailureKind.describe(failure));
    }
}
