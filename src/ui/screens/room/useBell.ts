import { useEffect, useRef } from 'react';
import type { Visitor } from '#play/room/visitor.js';
import { useServices } from '#ui/services.js';

/** Calls someone who has been waiting, once the move is theirs. */
export function useBell({ mayMove }: Visitor): void {
  const { terminal, settings } = useServices();
  const hasWaited = useRef(false);
  useEffect(() => {
    hasWaited.current ||= !mayMove;
    if (mayMove && hasWaited.current && settings.bell) terminal.modes.alert('Your move - ninja-tui');
    return () => terminal.modes.endAlert();
  }, [mayMove, settings.bell, terminal]);
}
