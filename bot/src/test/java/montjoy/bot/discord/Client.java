package montjoy.bot.discord;

import java.util.List;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** One person's Discord, open at one channel. Each action returns once the bot has tried to acknowledge it and {@code after} has run. */
record Client(StandIn discord, Person person, Place place, Runnable after) {
    private static final int COMMAND = 2;
    private static final int CONTROL = 3;
    private static final int AUTOCOMPLETE = 4;
    private static final int FORM = 5;

    /** The same, without waiting for the whole reply. */
    Client hasty() {
        return new Client(discord, person, place, () -> {});
    }

    /** Options are written "name:value". */
    Exchange slash(String command, String... options) {
        return send(COMMAND, command(command, false, options), null);
    }

    /** It does not wait even for the acknowledgement. */
    Exchange fire(String command, String... options) {
        return dispatch(COMMAND, command(command, false, options), null);
    }

    List<String> suggestions(String command, String typed) {
        return send(AUTOCOMPLETE, command(command, true, typed), null)
                .acknowledged()
                .message()
                .getArray("choices")
                .stream(DataArray::getObject)
                .map(choice -> choice.getString("value"))
                .toList();
    }

    Exchange press(Post post, String label) {
        return press(post, post.control(label));
    }

    Exchange press(Post post, DataObject control) {
        return send(CONTROL, control.put("component_type", control.getInt("type")), post);
    }

    Exchange pick(Post post, String prompt, int index) {
        DataObject menu = post.control(prompt);
        String value = menu.getArray("options").getObject(index).getString("value");
        return press(post, menu.put("values", DataArray.empty().add(value)));
    }

    Exchange submit(Exchange opener, String text) {
        DataObject form = opener.acknowledged().message();
        form.getArray("components")
                .getObject(0)
                .put("id", 1)
                .getObject("component")
                .put("id", 2)
                .put("value", text);
        return send(FORM, form, opener.source);
    }

    /** Picks the choice with that label from each menu of the form. */
    Exchange submit(Exchange opener, List<String> labels) {
        DataObject form = opener.acknowledged().message();
        for (int i = 0; i < labels.size(); i++) {
            String label = labels.get(i);
            DataObject menu = form.getArray("components")
                    .getObject(i)
                    .put("id", 2 * i + 1)
                    .getObject("component")
                    .put("id", 2 * i + 2);
            menu.put(
                    "values",
                    DataArray.empty()
                            .add(menu.getArray("options").stream(DataArray::getObject)
                                    .filter(it -> it.getString("label").equals(label))
                                    .findFirst()
                                    .orElseThrow()
                                    .getString("value")));
        }
        return send(FORM, form, opener.source);
    }

    private static DataObject command(String path, boolean focused, String... options) {
        DataArray given = DataArray.empty();
        for (String option : options) {
            String[] parts = option.split(":", 2);
            given.add(DataObject.empty()
                    .put("type", 3)
                    .put("name", parts[0])
                    .put("value", parts[1])
                    .put("focused", focused));
        }
        String[] words = path.split(" ", 2);
        if (words.length == 2) {
            given = DataArray.empty()
                    .add(DataObject.empty().put("type", 1).put("name", words[1]).put("options", given));
        }
        return DataObject.empty()
                .put("id", "1")
                .put("type", 1)
                .put("name", words[0])
                .put("options", given);
    }

    private Exchange send(int type, DataObject data, Post source) {
        Exchange exchange = dispatch(type, data, source);
        StandIn.await(exchange.heard);
        after.run();
        return exchange;
    }

    private Exchange dispatch(int type, DataObject data, Post source) {
        // JDA reads a token's age from the interaction's id.
        long id = TimeUtil.getDiscordTimestamp(System.currentTimeMillis()) + discord.interactions.incrementAndGet();
        DataObject channel = place.json().put("permissions", person.permissions());
        DataObject event = DataObject.empty()
                .put("id", String.valueOf(id))
                .put("token", "token" + id)
                .put("type", type)
                .put("data", data)
                .put("channel_id", place.id())
                .put("channel", channel)
                .put("authorizing_integration_owners", DataObject.empty());
        if (place.server == null) {
            channel.put("recipients", DataArray.empty().add(person.user()));
            event.put("context", 1).put("user", person.user());
        } else {
            event.put("context", 0)
                    .put("guild_id", place.server)
                    .put("guild", DataObject.empty().put("id", place.server))
                    .put("member", person.member());
        }
        if (source != null) {
            event.put("message", source.json());
        }
        Exchange exchange = new Exchange(place, source);
        discord.exchanges.put("token" + id, exchange);
        discord.gateway.dispatch("INTERACTION_CREATE", event);
        return exchange;
    }
}
