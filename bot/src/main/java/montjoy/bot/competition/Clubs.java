package montjoy.bot.competition;

import java.util.List;
import java.util.function.UnaryOperator;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.PlayerId;

/** Where clubs are kept. It is safe from any thread. */
public interface Clubs {
    /** @throws BadInput if it cannot be read */
    ClubRecord club(ClubId id);

    /** Changes one, durably and with no other change in between, and gives it as it now is. */
    ClubRecord change(ClubId id, UnaryOperator<ClubRecord> change);

    /** Those of this process's servers. */
    List<ClubId> all();

    /** Every club that names the person, whichever process serves it, and perhaps others. */
    List<ClubId> naming(PlayerId person);

    /** For what must go on even if the club cannot be read. */
    default ClubRecord clubOrEmpty(ClubId id) {
        try {
            return club(id);
        } catch (BadInput unreadable) {
            return ClubRecord.EMPTY;
        }
    }
}
