import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a Java program with a call of KnockonRecord before each statement, which is given the
 * line and the variables. The JDK's debugger would need a socket, and a confined program has none.
 *
 * <p>Usage: java KnockonRewrite.java FILES
 */
public class KnockonRewrite extends TreeScanner<Void, Void> {
    private static final String RECORD = "knockon.KnockonRecord.";

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final int file;
    private final String text;
    /** What goes in at each offset of the text. No line end is among it, so lines keep their numbers. */
    private final TreeMap<Integer, String> additions = new TreeMap<>();
    /** The variables in scope, and those of them that are sure to have a value. */
    private List<String> declared = new ArrayList<>();
    private Set<String> assigned = new HashSet<>();

    KnockonRewrite(CompilationUnitTree unit, SourcePositions positions, int file) throws IOException {
        this.unit = unit;
        this.positions = positions;
        this.file = file;
        this.text = unit.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjects(files));
        int file = 0;
        for (CompilationUnitTree unit : task.parse()) {
            KnockonRewrite rewrite = new KnockonRewrite(unit, Trees.instance(task).getSourcePositions(), file);
            rewrite.scan(unit, null);
            StringBuilder text = new StringBuilder(rewrite.text);
            rewrite.additions.descendingMap().forEach(text::insert);
            Files.write(Paths.get(files[file++]), text.toString().getBytes(StandardCharsets.UTF_8));
        }
        List<String> words = new ArrayList<>(Arrays.asList("-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "."));
        words.add("KnockonRecord.java");
        words.addAll(Arrays.asList(files));
        System.exit(compiler.run(null, null, null, words.toArray(new String[0])));
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    private void add(int offset, String code) {
        additions.merge(offset, code, String::concat);
    }

    /** A call that records a step at an offset's line, and is always true. */
    private String step(int offset) {
        StringBuilder call = new StringBuilder(RECORD + "at(" + file + ", " + unit.getLineMap().getLineNumber(offset));
        for (String name : declared) {
            call.append(", \"" + name + "\", " + (assigned.contains(name) ? name : RECORD + "UNSET"));
        }
        return call + ")";
    }

    /** Scans something whose variables, and whose assignments, do not count after it. */
    private Void scoped(Runnable scan) {
        List<String> outerDeclared = new ArrayList<>(declared);
        Set<String> outerAssigned = new HashSet<>(assigned);
        scan.run();
        declared = outerDeclared;
        assigned = outerAssigned;
        return null;
    }

    private void declare(VariableTree variable, boolean hasValue) {
        String name = variable.getName().toString();
        if (name.isEmpty() || declared.contains(name)) return;
        declared.add(name);
        if (hasValue) assigned.add(name);
    }

    private void statements(List<? extends StatementTree> statements) {
        int last = -1;
        for (StatementTree statement : statements) {
            // The variables of `int a, b;` are two statements with one start.
            if (start(statement) != last && !(statement instanceof BlockTree)) add(start(statement), step(start(statement)) + ";");
            last = start(statement);
            scan(statement, null);
        }
    }

    /** The body of an `if` or a loop, which may have no braces. */
    private void body(StatementTree body) {
        if (body == null) return;
        add(start(body), "{");
        scoped(() -> statements(Collections.singletonList(body)));
        add(end(body), "}");
    }

    /** A loop's test is a step each time round. A constant one must stay so, for the compiler. */
    private void test(ExpressionTree test, StatementTree body) {
        ExpressionTree bare = test instanceof ParenthesizedTree ? ((ParenthesizedTree) test).getExpression() : test;
        if (bare != null && !(bare instanceof LiteralTree)) {
            add(start(bare), step(start(bare)) + " && (");
            add(end(bare), ")");
        }
        body(body);
    }

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        for (Tree member : tree.getMembers()) {
            if (member instanceof MethodTree || member instanceof ClassTree) scan(member, null);
        }
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        BlockTree body = method.getBody();
        if (body == null || method.getName().contentEquals("<init>")) return null;
        boolean isStatic = method.getModifiers().getFlags().toString().contains("static");
        return scoped(() -> {
            declared.clear();
            assigned.clear();
            if (!isStatic) {
                declared.add("this");
                assigned.add("this");
            }
            method.getParameters().forEach(it -> declare(it, true));
            add(start(body) + 1, RECORD + "enter(\"" + method.getName() + "\"); try {");
            statements(body.getStatements());
            add(end(body) - 1, "} catch (Throwable thrown$) { " + RECORD + "threw(thrown$); throw thrown$; }");
            add(end(body) - 1, " finally { " + RECORD + "leave(); }");
        });
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void nothing) {
        return scoped(() -> statements(block.getStatements()));
    }

    @Override
    public Void visitCase(CaseTree tree, Void nothing) {
        return tree.getStatements() == null ? null : scoped(() -> statements(tree.getStatements()));
    }

    @Override
    public Void visitCatch(CatchTree tree, Void nothing) {
        return scan(tree.getBlock(), null);
    }

    @Override
    public Void visitTry(TryTree tree, Void nothing) {
        return scoped(() -> super.visitTry(tree, null));
    }

    @Override
    public Void visitVariable(VariableTree variable, Void nothing) {
        scan(variable.getInitializer(), null);
        declare(variable, variable.getInitializer() != null);
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void nothing) {
        if (statement.getExpression() instanceof AssignmentTree) {
            assigned.add(((AssignmentTree) statement.getExpression()).getVariable().toString());
        }
        return super.visitExpressionStatement(statement, null);
    }

    @Override
    public Void visitIf(IfTree tree, Void nothing) {
        body(tree.getThenStatement());
        body(tree.getElseStatement());
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void nothing) {
        test(loop.getCondition(), loop.getStatement());
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void nothing) {
        test(loop.getCondition(), loop.getStatement());
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void nothing) {
        return scoped(() -> {
            scan(loop.getInitializer(), null);
            loop.getUpdate().stream().findFirst().ifPresent(it -> add(start(it), step(start(it)) + ", "));
            test(loop.getCondition(), loop.getStatement());
        });
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void nothing) {
        return scoped(() -> {
            // This step has no loop variable yet, so that its next value is not put down to the body's last line.
            add(start(loop.getStatement()), "{" + step(start(loop)) + ";");
            declare(loop.getVariable(), true);
            body(loop.getStatement());
            add(end(loop.getStatement()), "}");
        });
    }
}
