package dev.swell.webgpu.internal.texels;

import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.ffi.WGPUTexelCopyBufferLayout;
import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.MemorySegment;

/** How a box of texels lies in linear memory: {@code images} of {@code rows} of blocks, each {@code rowBytes} long. */
public record TexelLayout(long rowBytes, int rows, int images, int blockBytes) {
    /** Rows in a buffer that the GPU copies to or from start at multiples of this. */
    public static final int ROW_UNIT = 256;

    public static TexelLayout of(
            Object subject, TextureFormat format, TextureAspect aspect, int width, int height, int depth) {
        Rules.atLeast(subject, "width", width, 1);
        Rules.atLeast(subject, "height", height, 1);
        int bytes = format.bytesPerBlock();
        if (aspect == TextureAspect.STENCIL_ONLY && format.hasStencil()) {
            bytes = 1;
        } else if (aspect == TextureAspect.DEPTH_ONLY && format == TextureFormat.DEPTH32_FLOAT_STENCIL8) {
            bytes = 4;
        }
        if (bytes == 0) {
            throw Failures.invalid(subject, "aspect " + aspect + " of " + format + " cannot be copied as bytes");
        }
        long blocks = Math.ceilDiv(width, format.blockWidth());
        return new TexelLayout(blocks * bytes, Math.ceilDiv(height, format.blockHeight()), depth, bytes);
    }

    public long paddedRowBytes() {
        return Rules.roundUp(rowBytes, ROW_UNIT);
    }

    /** In floating point, a product too large for a long saturates, and a buffer's limit then refuses it. */
    public long paddedSize() {
        return (long) ((double) paddedRowBytes() * rows * images);
    }

    public long tightSize() {
        return rowBytes * rows * images;
    }

    /** Checks that this box fits in {@code available} bytes with the given strides, describes that to wgpu, and returns the bytes that it spans. */
    public long write(
            Object subject, MemorySegment struct, long offset, long bytesPerRow, int rowsPerImage, long available) {
        Rules.atLeast(subject, "bytesPerRow", bytesPerRow, rowBytes);
        Rules.atLeast(subject, "rowsPerImage", rowsPerImage, rows);
        long rowsBeforeLast = (long) rowsPerImage * (images - 1) + rows - 1;
        if (bytesPerRow > Integer.MAX_VALUE || rowsBeforeLast > Integer.MAX_VALUE) {
            throw Failures.invalid(subject, "bytesPerRow " + bytesPerRow + " or rowsPerImage is too large");
        }
        long span = bytesPerRow * rowsBeforeLast + rowBytes;
        Rules.range(subject, "bytes", offset, span, available);
        WGPUTexelCopyBufferLayout.offset(struct, offset);
        WGPUTexelCopyBufferLayout.bytesPerRow(struct, (int) bytesPerRow);
        WGPUTexelCopyBufferLayout.rowsPerImage(struct, rowsPerImage);
        return span;
    }

    public void requireTightSize(Object subject, MemorySegment data) {
        if (data.byteSize() != tightSize()) {
            throw Failures.invalid(
                    subject,
                    "the data has " + data.byteSize() + " bytes, but " + (long) rows * images + " rows of " + rowBytes
                            + " make " + tightSize());
        }
    }

    public void removePadding(MemorySegment padded, MemorySegment tight) {
        long stride = paddedRowBytes();
        if (stride == rowBytes) {
            tight.copyFrom(padded);
            return;
        }
        for (long row = 0; row < (long) rows * images; row++) {
            MemorySegment.copy(padded, row * stride, tight, row * rowBytes, rowBytes);
        }
    }
}
