package dev.ridgeline.cli.theory;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a whole number that may be written as 1e6. */
public final class Count implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
        try {
            return new BigDecimal(text).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new TypeConversionException("'" + text + "' is not a whole number below 9e18");
        }
    }
}
