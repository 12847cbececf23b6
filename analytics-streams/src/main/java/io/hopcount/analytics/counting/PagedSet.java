package io.hopcount.analytics.counting;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stored set of 64-bit hashes, with a few tallies beside it. Members are kept many to a page, so that a batch of
 * additions costs a few store writes rather than one each, and a set of any size needs only a few pages in memory.
 *
 * <p>The pages form a trie. A page takes members until it is full, and after that passes them to the child that the next
 * bits of the member choose. So no page is ever split, and a look-up ends at the first page that is not full.
 */
final class PagedSet {
    private static final int PAGE_MEMBERS = 128;
    private static final int CHILD_BITS = 3;
    private static final int CHILDREN = 1 << CHILD_BITS;
    private static final long ROOT = 1;

    interface Storage {
        byte @Nullable [] load(long path);

        /** Called at a page's first change since it was loaded or encoded. */
        void changed(Page page);

        void grew(int heapBytes);
    }

    private final Storage storage;
    private final Page root;

    PagedSet(Storage storage, int tallies) {
        this.storage = storage;
        this.root = new Page(ROOT, tallies);
    }

    boolean contains(long member) {
        return pageLacking(member) == null;
    }

    /** Whether the member is new. */
    boolean add(long member) {
        Page page = pageLacking(member);
        if (page != null) {
            page.append(member);
        }
        return page != null;
    }

    int tally(int index) {
        return root.tallies[index];
    }

    void raiseTally(int index) {
        root.tallies[index]++;
        root.change();
    }

    /** The page where the member belongs, or null if the set has it. */
    private @Nullable Page pageLacking(long member) {
        Page page = root;
        for (long bits = member; !page.has(member); bits >>>= CHILD_BITS) {
            if (page.size < PAGE_MEMBERS) {
                return page;
            }
            page = page.child((int) bits & (CHILDREN - 1));
        }
        return null;
    }

    final class Page {
        private static final int EMPTY_HEAP_BYTES = 160;

        final long path;
        private final char[] tallies;
        private long[] members;
        private int size;
        private @Nullable Page @Nullable [] children;
        private boolean changed;

        private Page(long path, int tallyCount) {
            this.path = path;
            tallies = new char[tallyCount];
            byte[] stored = storage.load(path);
            ByteBuffer in = ByteBuffer.wrap(stored == null ? new byte[tallyCount * Character.BYTES] : stored);
            for (int i = 0; i < tallyCount; i++) {
                tallies[i] = in.getChar();
            }
            size = in.remaining() / Long.BYTES;
            members = new long[size];
            in.asLongBuffer().get(members);
            storage.grew(EMPTY_HEAP_BYTES + size * Long.BYTES);
        }

        byte[] encode() {
            changed = false;
            ByteBuffer out = ByteBuffer.allocate(tallies.length * Character.BYTES + size * Long.BYTES);
            for (char tally : tallies) {
                out.putChar(tally);
            }
            out.asLongBuffer().put(members, 0, size);
            return out.array();
        }

        private boolean has(long member) {
            for (int i = 0; i < size; i++) {
                if (members[i] == member) {
                    return true;
                }
            }
            return false;
        }

        private void append(long member) {
            if (size == members.length) {
                members = Arrays.copyOf(members, Math.min(PAGE_MEMBERS, size + 16));
                storage.grew((members.length - size) * Long.BYTES);
            }
            members[size++] = member;
            change();
        }

        private Page child(int index) {
            if (children == null) {
                children = new Page[CHILDREN];
            }
            Page child = children[index];
            if (child == null) {
                child = new Page(path << CHILD_BITS | index, 0);
                children[index] = child;
            }
            return child;
        }

        private void change() {
            if (!changed) {
                changed = true;
                storage.changed(this);
            }
        }
    }
}
