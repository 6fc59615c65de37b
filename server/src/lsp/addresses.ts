import { posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Range, type Location, type Position as EditorPosition } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { movedBy, movedPosition, movesBack, type Move } from '../document/move';
import type { Place, Position } from '../document/place';
import { isInside } from '../project/fileSystem';
import type { OpenDocuments } from './openDocuments';
import type { Spot } from './protocol';

/** Escaping a path is slow. */
const fileUris = new LRUCache<string, string>({ max: 10_000, memoMethod: (path) => URI.file(path).toString() });

function rangeOf({ line, column, endLine, endColumn }: Place): Range {
  return Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

/** Translates between the core's places and the editor's. An open notebook has a URI for each cell. */
export class Addresses {
  /** The workspace's folders, from which files are named. */
  folders: readonly string[] = [];

  constructor(
    private readonly open: OpenDocuments,
    private readonly moves: readonly Move[] = [],
  ) {}

  /** The same for spots and names, where the core's texts are as they were before some edits. */
  across(moves: readonly Move[]): Addresses {
    return Object.assign(new Addresses(this.open, moves), { folders: this.folders });
  }

  positionOf(uri: string, { line, character }: EditorPosition, cell?: number): Position | undefined {
    const notebook = this.open.notebooks.findNotebookDocumentForCell(uri);
    const file = this.open.pathOf(notebook?.uri ?? uri);
    if (file === undefined) return undefined;
    return { file, cell: this.open.notebooks.numberOf(uri) ?? cell, line: line + 1, column: character + 1 };
  }

  placeOf({ uri, range, cell }: Spot): Place | undefined {
    const start = this.positionOf(uri, range.start, cell);
    return (
      start &&
      movedBy({ ...start, endLine: range.end.line + 1, endColumn: range.end.character + 1 }, movesBack(this.moves))
    );
  }

  uriOf(path: string): string {
    return this.open.at(path)?.uri ?? fileUris.memo(path);
  }

  spotOf(place: Place): Spot {
    return { uri: this.uriOf(place.file), range: rangeOf(movedBy(place, this.moves)), cell: place.cell };
  }

  /** The protocol cannot point into a notebook that is closed: it gives the start of the file, and `inClosedCell`. */
  locationOf(place: Place): Location & { inClosedCell?: true } {
    const uri = this.uriOf(place.file);
    if (place.cell === undefined) return { uri, range: rangeOf(place) };
    const cell = this.open.notebooks.getNotebookDocument(uri)?.cells[place.cell - 1];
    return cell
      ? { uri: cell.document, range: rangeOf(place) }
      : { uri, range: Range.create(0, 0, 0, 0), inClosedCell: true };
  }

  /** A file's path from its workspace folder, with that folder's name if there are several. */
  pathName(path: string): string {
    const uri = this.open.at(path)?.uri;
    const folder = this.folders.find((each) => isInside(each, path));
    if (uri && !uri.startsWith('file:')) return posix.basename(URI.parse(uri).path);
    if (folder === undefined) return posix.basename(path);
    return posix.relative(this.folders.length > 1 ? posix.dirname(folder) : folder, path);
  }

  /** `waves.tex:12`, or `waves.ipynb, cell 3`. */
  shortName(position: Position): string {
    const { file, cell, line } = this.moves.reduce(movedPosition, position);
    const name = posix.basename(this.pathName(file));
    return cell === undefined ? `${name}:${line}` : `${name}, cell ${cell}`;
  }
}
