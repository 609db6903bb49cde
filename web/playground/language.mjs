// Colours for WGSL. They come from the words alone, so they keep up with typing.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

const KEYWORD =
  /^(alias|break|case|const|const_assert|continue|continuing|default|diagnostic|discard|else|enable|fn|for|if|let|loop|override|requires|return|struct|switch|var|while)$/;
const TYPE =
  /^(bool|f16|[fiu]32|vec[234][fhiu]?|mat[234]x[234][fh]?|array|atomic|ptr|sampler\w*|texture_\w+|[A-Z]\w*[a-z]\w*)$/;
const NUMBER = /^(0x[\da-f.]+(p[-+]?\d+)?|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)[fhiu]?/i;

const language = StreamLanguage.define({
  startState: () => ({ openComments: 0 }),
  token(stream, state) {
    if (state.openComments > 0 || stream.match('/*', false)) {
      do {
        if (stream.match('/*')) state.openComments++;
        else if (stream.match('*/')) state.openComments--;
        else stream.next();
      } while (state.openComments > 0 && !stream.eol());
      return 'comment';
    }
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^@\w+/)) return 'meta';
    if (stream.match(NUMBER) || stream.match(/^(true|false)\b/)) return 'number';
    if (stream.match(/^\p{XID_Continue}+/u)) {
      if (KEYWORD.test(stream.current())) return 'keyword';
      if (TYPE.test(stream.current())) return 'typeName';
      return stream.peek() === '(' ? 'variableName.function' : null;
    }
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: '//' } },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--faint)' },
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.meta, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: tags.typeName, color: 'var(--type)' },
  { tag: tags.function(tags.variableName), color: 'var(--call)' },
]);

export const wgsl = [language, syntaxHighlighting(colours)];
