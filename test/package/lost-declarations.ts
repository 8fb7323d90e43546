// Finds what a report of exports has lost since an earlier one. Types are compared by their shape, so
// a helper type may be renamed. Assignability would not do: it lets an optional member vanish, and
// refuses a new member of a union.
import ts from 'typescript';

const { TypeFlags, SymbolFlags, SignatureKind } = ts;
/** A report writes its helpers without `declare`. */
const MISSING_DECLARE = 1046;
const libraryFiles = new Map();

/** Gives the checker, and each report's exports by name. */
function compile(reports) {
  const sources = new Map(
    reports.map((report, index) => [
      `/report-${index}.d.ts`,
      `${/```ts\n(.*)```/s.exec(report)[1]}\nexport {};`,
    ]),
  );
  const options = { lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'], types: [], strict: true };
  const host = ts.createCompilerHost(options);
  function getSourceFile(name, version) {
    if (sources.has(name)) return ts.createSourceFile(name, sources.get(name), version);
    if (!libraryFiles.has(name)) libraryFiles.set(name, host.getSourceFile(name, version));
    return libraryFiles.get(name);
  }
  const program = ts.createProgram([...sources.keys()], options, { ...host, getSourceFile });
  const checker = program.getTypeChecker();
  const modules = [...sources.keys()].map((name) => {
    const file = program.getSourceFile(name);
    // A name that does not resolve would be `any`, and compare with anything.
    const fault = program.getSemanticDiagnostics(file).find(({ code }) => code !== MISSING_DECLARE);
    if (fault) throw new Error(ts.flattenDiagnosticMessageText(fault.messageText, '\n'));
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
    const resolved = (it) => (it.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it);
    return new Map(exported.map((symbol) => [symbol.name, resolved(symbol)]));
  });
  return { checker, modules };
}

const isOptional = (member) => Boolean(member.flags & SymbolFlags.Optional);
const isRest = (parameter) => Boolean(parameter?.valueDeclaration.dotDotDotToken);
const isReadonly = (member) =>
  member.declarations?.some((it) => ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Readonly);
const alternatives = (type) => (type.isUnion() ? type.types : [type]);
const isLibrary = (symbol) => libraryFiles.has(symbol?.declarations?.[0].getSourceFile().fileName);
const hasShape = (type) =>
  type.isIntersection() ? type.types.every(hasShape) : Boolean(type.flags & TypeFlags.Object);

function kindOf(type) {
  const kinds = ['StringLike', 'NumberLike', 'BooleanLike', 'BigIntLike', 'VoidLike', 'Null'];
  return kinds.find((kind) => type.flags & TypeFlags[kind]) ?? 'object';
}

/**
 * Each method yields losses in words. `where` names the place, and `supplied` says that the program
 * hands such a value in, rather than receives it.
 */
class Comparison {
  /** The pairs being compared, which a recursive type meets again. */
  open = [];

  constructor(checker) {
    this.checker = checker;
  }

  print(type) {
    return this.checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  }

  *exported(old, now, name) {
    const { checker } = this;
    if (old.flags & SymbolFlags.Value) {
      if (!(now?.flags & SymbolFlags.Value)) return yield `${name} was removed`;
      yield* this.types(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), name, false);
    }
    if (old.flags & SymbolFlags.Type) {
      if (!(now?.flags & SymbolFlags.Type)) return yield `${name} was removed`;
      yield* this.typeParameters(old.declarations[0], now.declarations[0], name);
      const [before, after] = [old, now].map((it) => checker.getDeclaredTypeOfSymbol(it));
      yield* this.types(before, after, name, false);
    }
  }

  *typeParameters(oldDeclaration, newDeclaration, where) {
    const [before, after] = [oldDeclaration, newDeclaration].map((it) => it?.typeParameters ?? []);
    const typeOf = (node) =>
      node ? this.checker.getTypeFromTypeNode(node) : this.checker.getUnknownType();
    for (const [index, old] of before.entries()) {
      const [now, place] = [after[index], `${where}<${old.name.text}>`];
      if (now?.name.text !== old.name.text) return yield `${place} was removed, moved or renamed`;
      yield* this.types(typeOf(old.constraint), typeOf(now.constraint), place, true);
      if (old.default && !now.default) yield `${place} lost its default`;
      else if (old.default)
        yield* this.types(typeOf(old.default), typeOf(now.default), place, false);
    }
    for (const added of after.slice(before.length)) {
      if (!added.default) yield `${where}<${added.name.text}> is new, and needs a default`;
    }
  }

  *types(old, now, where, supplied) {
    if (old === now || (supplied && now.flags & (TypeFlags.Unknown | TypeFlags.Any))) return;
    if (this.open.some((it) => it.old === old && it.now === now && it.supplied === supplied))
      return;
    // A loss in a named type is told under that name, once, whichever export leads to it.
    const named = [old.aliasSymbol, old.symbol].find(
      (it) => it?.flags & (SymbolFlags.TypeAlias | SymbolFlags.Interface) && !isLibrary(it),
    );
    const isUnion = old.isUnion() || now.isUnion();
    const place = named && (old.isUnion() || (hasShape(old) && hasShape(now))) ? named.name : where;
    this.open.push({ old, now, supplied });
    yield* isUnion
      ? this.unions(old, now, place, supplied)
      : this.single(old, now, place, supplied);
    this.open.pop();
  }

  *unions(old, now, where, supplied) {
    const [before, after] = [alternatives(old), alternatives(now)];
    for (const member of before.filter((it) => !after.includes(it))) {
      const attempts = after
        .map((it) => ({ it, losses: [...this.types(member, it, where, supplied)] }))
        .sort((a, b) => a.losses.length - b.losses.length);
      if (attempts[0]?.losses.length === 0) continue;
      // With as many shapes as before, this one was probably changed: tell how.
      const nearest = old.isUnion() && hasShape(member) && attempts.find(({ it }) => hasShape(it));
      if (nearest && after.filter(hasShape).length >= before.filter(hasShape).length) {
        yield* nearest.losses;
      } else if (old.isUnion()) yield `${where} lost ${this.print(member)}`;
      else yield `${where} was ${this.print(old)}, and is ${this.print(now)}`;
    }
    // A program may meet more strings where it met some, but not `undefined` where it met none.
    const kinds = before.map(kindOf);
    for (const member of supplied ? [] : after) {
      if (!kinds.includes(kindOf(member))) yield `${where} can now be ${this.print(member)}`;
    }
  }

  *single(old, now, where, supplied) {
    const { checker } = this;
    const changed = () => `${where} was ${this.print(old)}, and is ${this.print(now)}`;
    const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
    const isGeneric = (type) =>
      type.objectFlags & ts.ObjectFlags.Mapped && !type.getProperties()[0];

    if (!hasShape(old) || !hasShape(now) || isGeneric(old)) {
      const widened = supplied && !hasShape(old) && checker.isTypeAssignableTo(old, now);
      if (!widened && this.print(old) !== this.print(now)) yield changed();
    } else if (isList(old) || isList(now)) {
      const [before, after] = [old, now].map((it) =>
        isList(it) ? checker.getTypeArguments(it) : [],
      );
      const [given, taken] = supplied ? [old, now] : [now, old];
      const frozen = taken.getProperty('push') && !given.getProperty('push');
      const sameForm = isList(old) && checker.isTupleType(old) === checker.isTupleType(now);
      // A constant such as the list of levels may grow at its end.
      const fits = supplied ? after.length === before.length : after.length >= before.length;
      if (frozen || !sameForm || !fits) yield changed();
      else yield* this.inOrder(before, after, `${where}[]`, supplied);
    } else if (old.target && isLibrary(old.symbol) && old.symbol.flags & SymbolFlags.Interface) {
      const argumentsOf = (type) => checker.getTypeArguments(type);
      if (old.target !== now.target) yield changed();
      else yield* this.inOrder(argumentsOf(old), argumentsOf(now), where, supplied);
    } else {
      yield* this.members(old, now, where, supplied);
      yield* this.calls(old, now, where, supplied);
    }
  }

  *inOrder(before, after, where, supplied) {
    for (const [index, old] of before.entries())
      yield* this.types(old, after[index], where, supplied);
  }

  *members(old, now, where, supplied) {
    const { checker } = this;
    for (const before of old.getProperties()) {
      const [after, place] = [now.getProperty(before.name), `${where}.${before.name}`];
      if (!after) yield `${place} was removed`;
      else if (supplied && isOptional(before) && !isOptional(after))
        yield `${place} is now required`;
      else if (!supplied && !isReadonly(before) && isReadonly(after))
        yield `${place} is now readonly`;
      else {
        const [was, is] = [before, after].map((it) => checker.getTypeOfSymbol(it));
        yield* this.types(was, is, place, supplied);
      }
    }
    for (const added of supplied ? now.getProperties() : []) {
      if (old.getProperty(added.name) || isOptional(added)) continue;
      yield `${where}.${added.name} is new and required, in a type that programs supply: make it optional`;
    }
    for (const { keyType, type } of checker.getIndexInfosOfType(old)) {
      const after = checker.getIndexInfosOfType(now).find((it) => it.keyType === keyType);
      const place = `${where}[${this.print(keyType)}]`;
      yield* after ? this.types(type, after.type, place, supplied) : [`${place} was removed`];
    }
  }

  *calls(old, now, where, supplied) {
    for (const kind of [SignatureKind.Call, SignatureKind.Construct]) {
      const [before, after] = [old, now].map((it) => this.checker.getSignaturesOfType(it, kind));
      for (const signature of before) {
        const attempts = after.map((it) => [...this.signatures(signature, it, where, supplied)]);
        yield* attempts.sort((a, b) => a.length - b.length)[0] ?? [
          `${where} can no longer be called`,
        ];
      }
    }
  }

  *signatures(old, now, where, supplied) {
    const { checker } = this;
    const isRequired = (it) =>
      it && !isRest(it) && !checker.isOptionalParameter(it.valueDeclaration);
    yield* this.typeParameters(old.declaration, now.declaration, where);
    for (const [index, before] of old.parameters.entries()) {
      const [after, place] = [now.parameters[index], `${where}(${before.name})`];
      if (!after) yield `${place} was removed`;
      else if (isRest(before) !== isRest(after)) yield `${place} takes another number of arguments`;
      else {
        const [was, is] = [before, after].map((it) => checker.getTypeOfSymbol(it));
        yield* this.types(was, is, place, !supplied);
      }
    }
    // A program's own function is free to ignore a further argument.
    for (const [index, after] of supplied ? [] : now.parameters.entries()) {
      if (isRequired(after) && !isRequired(old.parameters[index])) {
        yield `${where}(${after.name}) is now required`;
      }
    }
    yield* this.types(old.getReturnType(), now.getReturnType(), `${where}()`, supplied);
  }
}

/** What a program written against the `released` report misses in the `current` one, in words. */
export function lostDeclarations(released, current) {
  const { checker, modules } = compile([released, current]);
  const [before, after] = modules;
  const comparison = new Comparison(checker);
  const losses = [...before].flatMap(([name, symbol]) => [
    ...comparison.exported(symbol, after.get(name), name),
  ]);
  return [...new Set(losses)];
}
