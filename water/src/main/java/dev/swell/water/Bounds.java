package dev.swell.water;

/** A box on the water that grows to hold what is added. */
final class Bounds {
    private double west = Double.POSITIVE_INFINITY;
    private double east = Double.NEGATIVE_INFINITY;
    private double south = Double.POSITIVE_INFINITY;
    private double north = Double.NEGATIVE_INFINITY;

    void add(double x, double z, double radius) {
        west = Math.min(west, x - radius);
        east = Math.max(east, x + radius);
        south = Math.min(south, z - radius);
        north = Math.max(north, z + radius);
    }

    void add(Bounds other) {
        add(other.west, other.south, 0);
        add(other.east, other.north, 0);
    }

    double x() {
        return (west + east) / 2;
    }

    double z() {
        return (south + north) / 2;
    }

    double halfX() {
        return (east - west) / 2;
    }

    double halfZ() {
        return (north - south) / 2;
    }

    /** Tells whether no part is within a distance of a place. */
    boolean isBeyond(double x, double z, double distance) {
        double alongX = Math.max(Math.max(west - x, x - east), 0);
        double alongZ = Math.max(Math.max(south - z, z - north), 0);
        return alongX * alongX + alongZ * alongZ > distance * distance;
    }

    /** Tells whether all of it is within a distance of a place. */
    boolean isWithin(double x, double z, double distance) {
        double alongX = Math.max(x - west, east - x);
        double alongZ = Math.max(z - south, north - z);
        return alongX * alongX + alongZ * alongZ < distance * distance;
    }
}
