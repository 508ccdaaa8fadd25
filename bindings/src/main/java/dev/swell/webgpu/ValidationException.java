package dev.swell.webgpu;

/** A call broke a rule. The message names the object and the rule, and the device still works. */
public sealed class ValidationException extends GpuException permits ShaderException {
    private static final long serialVersionUID = 1;

    ValidationException(String message) {
        super(message);
    }

    ValidationException(Object subject, String rule) {
        this(subject + ": " + rule);
    }
}
