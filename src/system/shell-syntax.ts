// The only module that names the parser, whose tree changes between major versions.
export { forEachChild, parse } from "unbash";
export type {
  AndOr,
  ArithmeticExpression,
  Assignment,
  Case,
  Command,
  For,
  If,
  ParameterExpansionPart,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Redirect,
  Redirection,
  Statement,
  SyntaxNode,
  TestExpression,
  Word,
  WordPart,
} from "unbash";
