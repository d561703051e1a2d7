import { FolderOpen, HardDrive, Laptop, Network } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import type { Volume } from '../../../app/contract/system';
import { formatBytes } from '../../../app/domain/units';
import { fileSystemName } from '../../../app/domain/vocabulary';
import { desktop } from '../../api/host';
import { type Choice, ChooseOne } from '../../ui/Choices';
import { Notice } from '../../ui/Page';
import { useDevices } from './store';

const ICONS = { startup: Laptop, drive: HardDrive, network: Network };

function toChoice(volume: Volume): Choice<string> {
  const { name, folder, kind, fileSystem, capacityBytes, freeBytes, isReadOnly } = volume;
  const space =
    capacityBytes !== null &&
    freeBytes !== null &&
    `${formatBytes(freeBytes)} free of ${formatBytes(capacityBytes)}`;
  const hint = [isReadOnly ? 'Read-only' : space, fileSystemName(fileSystem)].filter(Boolean).join(' · ');
  return { value: folder, title: name, hint, Icon: ICONS[kind] };
}

type Props = { label?: string; folder: string; onChange: (folder: string) => void };

export function FolderField({ label = 'Or any folder', folder, onChange }: Props): ReactNode {
  async function pick(): Promise<void> {
    const picked = await desktop?.pickFolder();
    if (picked?.ok && picked.value !== null) onChange(picked.value);
  }
  return (
    <TextField className="field" value={folder} onChange={onChange}>
      <Label>{label}</Label>
      <div className="inline">
        <Input placeholder="Type or paste its path" spellCheck={false} autoComplete="off" />
        {desktop && (
          <Button className="button" onPress={() => void pick()}>
            <FolderOpen size={15} aria-hidden />
            Choose…
          </Button>
        )}
      </div>
    </TextField>
  );
}

export function DrivePicker({ label = 'Drive', folder, onChange }: Props): ReactNode {
  const { volumes, engineProblem, problem } = useDevices();
  return (
    <>
      {engineProblem && <Notice tone="caution">{engineProblem}</Notice>}
      {problem && <Notice tone="error">{problem}</Notice>}
      {volumes === null && !problem && <p className="hint">Looking for drives…</p>}
      {volumes && (
        <ChooseOne
          label={label}
          choices={volumes.map(toChoice)}
          value={volumes.some((volume) => volume.folder === folder) ? folder : null}
          onChange={onChange}
        />
      )}
      <FolderField folder={folder} onChange={onChange} />
    </>
  );
}
