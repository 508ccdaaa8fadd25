package dev.swell.water;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Algebra of a rigid body's six freedoms: three along the axes, and three about them. A matrix is symmetric, and only the
 * upper half of its 36 numbers is used.
 */
final class Motions {
    private Motions() {}

    static double[] of(Vector3dc along, Vector3dc about) {
        return new double[] {along.x(), along.y(), along.z(), about.x(), about.y(), about.z()};
    }

    /** Returns the rotation that a motion makes in a time. */
    static Matrix3d turn(double[] motion, double seconds) {
        var axis = new Vector3d(motion[3], motion[4], motion[5]);
        double rate = axis.length();
        return rate * seconds > 0 ? new Matrix3d().rotation(rate * seconds, axis.div(rate)) : new Matrix3d();
    }

    static double[] massMatrix(double mass, Matrix3dc inertia) {
        var matrix = new double[36];
        for (int row = 0; row < 3; row++) {
            matrix[7 * row] = mass;
            for (int column = row; column < 3; column++) {
                matrix[6 * (3 + row) + 3 + column] = inertia.get(column, row);
            }
        }
        return matrix;
    }

    /** Adds a vector times its own transpose, scaled. */
    static void addOuter(double[] matrix, double scale, double[] vector) {
        for (int row = 0; row < 6; row++) {
            double scaled = scale * vector[row];
            for (int column = row; column < 6; column++) {
                matrix[6 * row + column] += scaled * vector[column];
            }
        }
    }

    /** Adds the matrix of a point that resists moving in any direction. */
    static void addPoint(double[] matrix, double scale, Vector3d arm) {
        double x = scale * arm.x;
        double y = scale * arm.y;
        double z = scale * arm.z;
        matrix[0] += scale;
        matrix[4] += z;
        matrix[5] -= y;
        matrix[6 + 1] += scale;
        matrix[6 + 3] -= z;
        matrix[6 + 5] += x;
        matrix[12 + 2] += scale;
        matrix[12 + 3] += y;
        matrix[12 + 4] -= x;
        matrix[18 + 3] += y * arm.y + z * arm.z;
        matrix[18 + 4] -= x * arm.y;
        matrix[18 + 5] -= x * arm.z;
        matrix[24 + 4] += x * arm.x + z * arm.z;
        matrix[24 + 5] -= y * arm.z;
        matrix[30 + 5] += x * arm.x + y * arm.y;
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < 6; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Returns a plus so many times b. */
    static double[] plus(double[] a, double scale, double[] b) {
        var sum = new double[a.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = a[i] + scale * b[i];
        }
        return sum;
    }

    static double[] times(double[] matrix, double[] vector) {
        var product = new double[6];
        for (int row = 0; row < 6; row++) {
            for (int column = 0; column < 6; column++) {
                product[row] += matrix[6 * Math.min(row, column) + Math.max(row, column)] * vector[column];
            }
        }
        return product;
    }

    /** Returns the vector that a positive definite matrix turns into a given one, by Gauss's elimination. */
    static double[] solve(double[] matrix, double[] product) {
        double[] left = matrix.clone();
        double[] right = product.clone();
        for (int pivot = 0; pivot < 6; pivot++) {
            for (int row = pivot + 1; row < 6; row++) {
                double factor = left[6 * pivot + row] / left[7 * pivot];
                for (int column = row; column < 6; column++) {
                    left[6 * row + column] -= factor * left[6 * pivot + column];
                }
                right[row] -= factor * right[pivot];
            }
        }
        for (int row = 5; row >= 0; row--) {
            for (int column = row + 1; column < 6; column++) {
                right[row] -= left[6 * row + column] * right[column];
            }
            right[row] /= left[7 * row];
        }
        return right;
    }
}
