package dev.swell.host.input;

/** The keys that reach an effect. Letters name positions on a US keyboard, so WASD is a cluster on any layout. */
public enum Key {
    ENTER(13),
    SHIFT(16),
    CONTROL(17),
    SPACE(32),
    LEFT(37),
    UP(38),
    RIGHT(39),
    DOWN(40),
    A(65),
    B(66),
    C(67),
    D(68),
    E(69),
    F(70),
    G(71),
    H(72),
    I(73),
    J(74),
    K(75),
    L(76),
    M(77),
    N(78),
    O(79),
    P(80),
    Q(81),
    R(82),
    S(83),
    T(84),
    U(85),
    V(86),
    W(87),
    X(88),
    Y(89),
    Z(90);

    private final int code;

    Key(int code) {
        this.code = code;
    }

    /** Returns the number by which shaders know the key: a browser's key code, as on Shadertoy. */
    public int code() {
        return code;
    }
}
