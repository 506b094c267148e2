package montjoy.bot.chat;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list that is worked out when it is first read, if it ever is. It is for controls that a card does not show. */
public final class LazyList<T> extends AbstractList<T> {
    private final Supplier<List<T>> making;
    private @Nullable List<T> made;

    public LazyList(Supplier<List<T>> making) {
        this.making = making;
    }

    @Override
    public T get(int index) {
        return made().get(index);
    }

    @Override
    public int size() {
        return made().size();
    }

    private synchronized List<T> made() {
        if (made == null) {
            made = making.get();
        }
        return made;
    }
}
