/** The whole bot under load, in a process of its own, against a stand-in for Discord on loopback. */
@NullMarked
package montjoy.bench.load;

import org.jspecify.annotations.NullMarked;
