package dev.swell.toys.shadertoy;

import java.util.List;

/** The tabs of Shadertoy's editor. Those that draw do so in this order. */
enum Tab {
    COMMON("Common", "Common"),
    A("Buffer A", "A"),
    B("Buffer B", "B"),
    C("Buffer C", "C"),
    D("Buffer D", "D"),
    CUBE("Cube A", "CubeA"),
    IMAGE("Image", ""),
    SOUND("Sound", "Sound");

    static final List<Tab> BUFFERS = List.of(A, B, C, D);

    final String title;

    /** What stands for it in a file's name and in a pragma, in any case. */
    final String word;

    Tab(String title, String word) {
        this.title = title;
        this.word = word;
    }
}
