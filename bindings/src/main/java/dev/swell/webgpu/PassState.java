package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The bind groups and push constants that a pass has last given to wgpu, so that it can give them again. */
final class PassState {
    private static final int[] NONE = {};

    private MemorySegment[] groups = {};
    private int[][] dynamicOffsets = {};
    private int[] pushConstants = NONE;

    void noteGroup(int index, MemorySegment group, int offsetCount, MemorySegment offsets) {
        if (index >= groups.length) {
            groups = Arrays.copyOf(groups, index + 1);
            dynamicOffsets = Arrays.copyOf(dynamicOffsets, index + 1);
        }
        groups[index] = group;
        if (dynamicOffsets[index] == null || dynamicOffsets[index].length != offsetCount) {
            dynamicOffsets[index] = offsetCount == 0 ? NONE : new int[offsetCount];
        }
        for (int i = 0; i < offsetCount; i++) {
            dynamicOffsets[index][i] = offsets.getAtIndex(JAVA_INT, i);
        }
    }

    void notePushConstants(int offset, int size, MemorySegment data) {
        int end = (offset + size) / Integer.BYTES;
        if (end > pushConstants.length) {
            pushConstants = Arrays.copyOf(pushConstants, end);
        }
        MemorySegment.copy(data, JAVA_INT, 0, pushConstants, offset / Integer.BYTES, size / Integer.BYTES);
    }

    void forgetPushConstants() {
        pushConstants = NONE;
    }

    /** Gives a pass its push constants again, and the groups that have a bit in {@code wanted}. */
    void restore(PassEncoder<?> pass, long wanted) {
        restoreGroups(pass, wanted);
        restorePushConstants(pass);
    }

    void restoreGroups(PassEncoder<?> pass, long wanted) {
        for (int index = 0; index < groups.length; index++) {
            if ((wanted & (1L << index)) != 0 && groups[index] != null) {
                int[] offsets = dynamicOffsets[index];
                MemorySegment copy = pass.scratch((long) offsets.length * Integer.BYTES);
                pass.setNotedGroup(index, groups[index], offsets.length, copy.copyFrom(MemorySegment.ofArray(offsets)));
            }
        }
    }

    void restorePushConstants(PassEncoder<?> pass) {
        if (pushConstants.length > 0) {
            pass.setPushConstants(0, pushConstants);
        }
    }
}
