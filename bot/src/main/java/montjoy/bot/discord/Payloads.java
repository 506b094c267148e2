package montjoy.bot.discord;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Row;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;

/** Our messages as JDA's. Every one, edits included, says whom it may ping: JDA's default is everybody. */
record Payloads(DiceEmojis dice) {
    /** Discord's limit on all of a card's text. */
    private static final int LONGEST_CARD = 4000;

    /** The number of a card's story among its parts, by which it is found again after a restart. */
    private static final int STORY = 100;

    MessageCreateData create(Message message) {
        MessageCreateBuilder builder = new MessageCreateBuilder()
                .setAllowedMentions(List.of())
                .mentionUsers(message.pings().stream()
                        .map(player -> player.id().text())
                        .toList());
        Card card = message.card();
        return (card == null
                        ? builder.setContent(text(message))
                                .setComponents(rows(message.rows()))
                                .setFiles(message.finished().files().stream()
                                        .map(Payloads::file)
                                        .toList())
                        : builder.useComponentsV2().setComponents(parts(card, message.files())))
                .build();
    }

    /** {@code wasCard} is whether the message that it replaces is one. */
    MessageEditData edit(Message message, boolean wasCard) {
        Card card = message.card();
        if (card != null || wasCard) {
            return edit(card == null ? Card.of(message) : card, message.files());
        }
        MessageEditBuilder edit =
                new MessageEditBuilder().setComponents(rows(message.rows())).setAllowedMentions(List.of());
        if (message.delivery() != Message.Delivery.CONTROLS) {
            edit.setContent(text(message))
                    .setAttachments(message.finished().files().stream()
                            .map(Payloads::file)
                            .toList());
        }
        return edit.build();
    }

    MessageEditData edit(Card card, List<Attachment> files) {
        return new MessageEditBuilder()
                .setReplace(true)
                .useComponentsV2()
                .setComponents(parts(card, files))
                .setAllowedMentions(List.of())
                .build();
    }

    /** Whether one card could show all of that story, with its dice as pictures. */
    boolean fits(String story) {
        return dice.shown(story, Integer.MAX_VALUE).length() <= LONGEST_CARD;
    }

    static String story(net.dv8tion.jda.api.entities.Message card) {
        return card.getComponentTree()
                .find(TextDisplay.class, it -> it.getUniqueId() == STORY)
                .map(TextDisplay::getContent)
                .orElse("");
    }

    private String text(Message message) {
        return dice.shown(message.marked(), Message.LONGEST);
    }

    /** Slow files are left to {@link LateFiles}. */
    private List<MessageTopLevelComponent> parts(Card card, List<Attachment> all) {
        List<Attachment> files = all.stream().filter(it -> !it.isSlow()).toList();
        int room = LONGEST_CARD
                - card.news().length()
                - card.prompt().length()
                - card.lines().stream().mapToInt(it -> it.text().length()).sum();
        List<TextDisplay> story = text(dice.shown(card.story(), room))
                .map(it -> it.withUniqueId(STORY))
                .toList();
        if (card.kind() == Card.Kind.RECORD) {
            return Stream.<MessageTopLevelComponent>concat(story.stream(), rows(card.rows()).stream())
                    .toList();
        }
        List<ContainerChildComponent> parts = new ArrayList<>(story);
        text(DiceMarks.plain(card.news())).forEach(parts::add);
        files.stream()
                .filter(Attachment::isPicture)
                .forEach(it -> parts.add(
                        MediaGallery.of(MediaGalleryItem.fromFile(file(it)).withDescription(it.description()))));
        text(card.prompt()).forEach(parts::add);
        card.lines()
                .forEach(line -> parts.add(Section.of(Controls.button(line.button()), TextDisplay.of(line.text()))));
        files.stream().filter(it -> !it.isPicture()).forEach(it -> parts.add(FileDisplay.fromFile(file(it))));
        parts.addAll(rows(card.rows()));
        return List.of(Container.of(parts).withAccentColor(card.colour()));
    }

    private static Stream<TextDisplay> text(String text) {
        return Stream.of(text).filter(it -> !it.isBlank()).map(TextDisplay::of);
    }

    private static FileUpload file(Attachment file) {
        return FileUpload.fromData(file.bytes(), file.name()).setDescription(file.description());
    }

    private static List<ActionRow> rows(List<Row> rows) {
        return rows.stream().map(Controls::row).toList();
    }
}
