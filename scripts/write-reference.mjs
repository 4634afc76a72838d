// Fills the tables of docs/reference.md from custom-elements.json, so that they cannot drift.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const REFERENCE = 'docs/reference.md';
const { declarations } = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0];
const [element, frameEvent, lagEvent] = declarations;

const code = (text) => `\`${text}\``;

function table(heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

const typedRow = ({ name, type, description }) => [code(name), code(type.text), description];
const namedRow = ({ name, description }) => [name ? code(name) : '(default)', description];
const fields = element.members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
const methods = element.members.filter(
  ({ kind, name }) => kind === 'method' && !name.endsWith('Callback'),
);

const tables = {
  events: table(['Event', 'Class', 'Meaning'], element.events.map(typedRow)),
  'frame-event': table(['Field', 'Type', 'Meaning'], frameEvent.members.map(typedRow)),
  'lag-event': table(['Field', 'Type', 'Meaning'], lagEvent.members.map(typedRow)),
  properties: table(
    ['Property', 'Access', 'Meaning'],
    fields.map(({ name, readonly, description }) => [
      code(name),
      readonly ? 'read' : 'read, write',
      description,
    ]),
  ),
  methods: table(
    ['Method', 'Meaning'],
    methods.map(({ name, parameters = [], description }) => [
      code(`${name}(${parameters.map((parameter) => parameter.name).join(', ')})`),
      description,
    ]),
  ),
  slots: table(['Slot', 'Meaning'], (element.slots ?? []).map(namedRow)),
  parts: table(['Part', 'Meaning'], element.cssParts.map(namedRow)),
};

const attributes = new Map(element.attributes.map((row) => [row.name, row]));
const listed = [];

/** The reference groups the attributes: each group's marker lists its names. */
function attributeTable(names) {
  listed.push(...names);
  const rows = names.map((name) => {
    const row = attributes.get(name);
    if (!row) throw new Error(`${REFERENCE} lists "${name}", which is no attribute.`);
    return [...[name, row.fieldName, row.type.text, row.default].map(code), row.description];
  });
  return table(['Attribute', 'Property', 'Type', 'Default', 'Meaning'], rows);
}

const filled = readFileSync(REFERENCE, 'utf8').replace(
  /(<!-- generated: (.+?) -->)[\s\S]*?(<!-- end -->)/g,
  (_, start, words, end) => {
    const [kind, ...names] = words.split(' ');
    return `${start}\n\n${kind === 'attributes' ? attributeTable(names) : tables[kind]}\n\n${end}`;
  },
);

for (const name of attributes.keys()) {
  const groups = listed.filter((each) => each === name).length;
  if (groups !== 1) {
    throw new Error(
      `"${name}" is in ${groups} groups of ${REFERENCE}. Name it in exactly one <!-- generated: attributes … --> marker.`,
    );
  }
}
writeFileSync(
  REFERENCE,
  await format(filled, { ...(await resolveConfig(REFERENCE)), parser: 'markdown' }),
);
