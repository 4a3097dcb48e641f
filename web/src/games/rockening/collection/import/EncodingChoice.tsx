import { Choice } from "../Field";

/** Each name is spelled as the server reports it. */
const ENCODINGS = [
  ["Windows-1252", "Western European"],
  ["Mac-Roman", "Western, Mac"],
  ["CP850", "Western, DOS"],
  ["Windows-1250", "Central European"],
  ["Windows-1257", "Baltic"],
  ["Windows-1254", "Turkish"],
  ["Windows-1251", "Cyrillic"],
  ["KOI8-R", "Russian"],
  ["Windows-1253", "Greek"],
  ["Windows-1255", "Hebrew"],
  ["Windows-1256", "Arabic"],
  ["Windows-1258", "Vietnamese"],
  ["CP874", "Thai"],
  ["CP932", "Japanese"],
  ["CP949", "Korean"],
  ["GB18030", "Simplified Chinese"],
  ["CP950", "Traditional Chinese"],
  ["UTF-8", "Unicode"],
] as const;

interface Props {
  /** Empty if the file has not been read in any encoding. */
  value: string;
  onChoice: (encoding: string) => void;
}

export function EncodingChoice({ value, onChoice }: Props) {
  const choices: [string, string][] = ENCODINGS.map(([name, used]) => [name, `${used} (${name})`]);
  if (!choices.some(([name]) => name === value)) choices.unshift([value, value || "Automatic"]);
  return <Choice label="Text encoding" value={value} choices={choices} onChoice={onChoice} />;
}
