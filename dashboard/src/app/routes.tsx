import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate } from 'react-router';
import { queryClient } from '@/api/queries';
import { LinksPage } from '@/links/LinksPage';
import { Crashed, NotFound } from './Mishaps';
import { Root } from './Root';
import { sessionQuery } from './session';
import { Shell } from './Shell';

function page<Name extends string>(path: string, load: () => Promise<Record<Name, ComponentType>>, name: Name) {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

const editor = () => import('@/editor');
const settings = () => import('@/settings');
const accounts = () => import('@/accounts');

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: Crashed,
    HydrateFallback: () => null,
    children: [
      {
        Component: Shell,
        // Asks who is signed in while a page's code is still loading.
        loader: () => void queryClient.prefetchQuery(sessionQuery),
        children: [
          { index: true, Component: LinksPage },
          page('links/new', editor, 'NewLinkPage'),
          {
            ...page('links/:id', editor, 'LinkPage'),
            children: [page('', editor, 'EditLink'), page('history', editor, 'History')],
          },
          page('analytics', () => import('@/analytics/AnalyticsPage'), 'AnalyticsPage'),
          page('import/:id?', () => import('@/imports/ImportPage'), 'ImportPage'),
          {
            ...page('settings', settings, 'SettingsPage'),
            children: [
              { index: true, element: <Navigate to="workspace" replace /> },
              page(':section', settings, 'SettingsSection'),
            ],
          },
        ],
      },
      page('sign-in', accounts, 'SignInPage'),
      page('setup', accounts, 'SetupPage'),
      page('invitation', accounts, 'InvitationPage'),
      page('reset', accounts, 'ResetPage'),
      page('report', () => import('@/public/ReportPage'), 'ReportPage'),
      page('share', () => import('@/analytics/SharedPage'), 'SharedPage'),
      { path: '*', Component: NotFound },
    ],
  },
]);
