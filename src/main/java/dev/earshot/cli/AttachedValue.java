package dev.earshot.cli;

import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** For an option whose value counts only after {@code =}, so that the word after a bare {@code --trace} is still GAME. */
final class AttachedValue implements IParameterPreprocessor {
    @Override
    public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
        String value = " ".equals(info.get("separator")) ? ((OptionSpec) option).fallbackValue() : words.pop();
        option.setValue(value);
        return true;
    }
}
